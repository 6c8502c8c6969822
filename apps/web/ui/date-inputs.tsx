import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useDraft } from './draft.js';
import { instantOf, isDate, wallTime } from './time.js';
import { useValidity } from './validity.js';

export function DateInput({
  label,
  value = '',
  onChange,
}: {
  label: string;
  value?: string;
  onChange: (date?: string) => void;
}) {
  const [text, setText] = useDraft(value);
  return (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={<span style={{ fontSize: 12 }}>{label}</span>}
      leftSectionWidth={label.length * 7 + 18}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        if (!target.value || isDate(target.value)) onChange(target.value || undefined);
      }}
    />
  );
}

type InstantProps = Omit<TextInputProps, 'value' | 'onChange'> & {
  zone: string;
  value?: string;
  onChange: (instant?: string) => void;
};

const instantOrNone = (wall: string, zone: string) =>
  isDate(wall.slice(0, 10)) ? instantOf(wall, zone) : undefined;

/** Shown and typed as wall-clock time in a zone, and given as an instant. What was typed outlasts a change of zone. */
export function InstantInput({ zone, value, onChange, error, ...props }: InstantProps) {
  const [typed, setTyped] = useState<{ wall: string; zone: string; value?: string }>();
  if (typed && typed.value !== value) setTyped(undefined);
  function type(wall: string) {
    const value = instantOrNone(wall, zone);
    setTyped({ wall, zone, value });
    onChange(value);
  }
  useEffect(() => {
    if (typed && typed.zone !== zone) type(typed.wall);
  });
  const isSkipped = typed?.value && wallTime(typed.value, typed.zone) !== typed.wall;
  const { shown, input } = useValidity(isSkipped ? 'The clocks skip this time on that day' : undefined);
  return (
    <TextInput
      type="datetime-local"
      min="1970-01-01T00:00"
      max="2999-12-31T23:59"
      {...props}
      {...input}
      value={typed?.wall ?? (value ? wallTime(value, zone) : '')}
      error={shown ?? error}
      onChange={({ target }) => type(target.value)}
    />
  );
}
