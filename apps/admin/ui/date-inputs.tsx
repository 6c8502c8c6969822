import { Group, Radio, TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useDraft } from './draft.js';
import { instantsOf, isDate, iso, timeIn, wallTime } from './time.js';
import { useValidity } from './validity.js';

/** A browser takes a year of 27 to mean the year 27. */
export const dateFault = (text: string) =>
  text && !isDate(text) ? 'Type the year in four digits' : undefined;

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
  const { shown, input } = useValidity(dateFault(text));
  return (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={<span style={{ fontSize: 12 }}>{label}</span>}
      leftSectionWidth={label.length * 7 + 18}
      {...input}
      value={text}
      error={shown}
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

const instantsFor = (wall: string, zone: string) => (isDate(wall.slice(0, 10)) ? instantsOf(wall, zone) : []);

/** Shown and typed as wall-clock time in a zone, and given as an instant. What was typed outlasts a change of zone. */
export function InstantInput({ zone, value, onChange, error, ...props }: InstantProps) {
  const [typed, setTyped] = useState<{ wall: string; zone: string; value?: string }>();
  if (typed && typed.value !== value) setTyped(undefined);
  function type(wall: string, value = instantsFor(wall, zone)[0]) {
    setTyped({ wall, zone, value });
    onChange(value);
  }
  useEffect(() => {
    if (typed && typed.zone !== zone) type(typed.wall);
  });
  const wall = typed?.wall ?? (value ? wallTime(value, zone) : '');
  const instants = instantsFor(wall, zone);
  const isSkipped = isDate(wall.slice(0, 10)) && !instants.length;
  const { shown, input } = useValidity(
    isSkipped ? 'The clocks skip this time on that day' : dateFault(wall.slice(0, 10)),
  );
  return (
    <div>
      <TextInput
        type="datetime-local"
        min="1970-01-01T00:00"
        max="2999-12-31T23:59"
        {...props}
        {...input}
        value={wall}
        error={shown ?? error}
        onChange={({ target }) => type(target.value)}
      />
      {instants.length > 1 && (
        <Radio.Group
          label="The clocks repeat this time"
          size="xs"
          mt={4}
          value={value && iso(value)}
          onChange={(instant) => type(wall, instant)}
        >
          <Group gap="sm">
            {instants.map((instant) => (
              <Radio key={instant} value={instant} label={timeIn(instant, zone)} />
            ))}
          </Group>
        </Radio.Group>
      )}
    </div>
  );
}
