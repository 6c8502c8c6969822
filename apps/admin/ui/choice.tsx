import { Combobox, Input, TextInput, type TextInputProps, useCombobox } from '@mantine/core';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { Pair } from './page.js';
import { type Option, searchOptions } from './search-options.js';
import { useValidity } from './validity.js';

const MAX_SHOWN = 100;

export interface ChoiceProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  data: readonly (Option | string)[];
  value: string | null;
  onChange: (value: string | null) => void;
  clearable?: boolean;
  nothingFoundMessage?: string;
  /** For a list that the service searches. `data` then only has to name the chosen one. */
  remote?: { onType: (text: string) => void; found: readonly Option[]; hasMore: boolean };
}

/**
 * One of a list, found by typing. What the box shows is what is chosen: Enter takes the highlighted option and never
 * sends the form, and text that names no option stays in the box and stops the form.
 */
export function Choice(props: ChoiceProps) {
  const { data, value, onChange, clearable, remote, error, nothingFoundMessage, ...inputProps } = props;
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [typed, setTyped] = useState<string>();
  const options = data.map((each) => (typeof each === 'string' ? { value: each, label: each } : each));
  const found = remote?.found ?? searchOptions(options, typed ?? '');
  const { shown, input } = useValidity(typed === undefined ? undefined : 'Choose one from the list');

  const first = typed && found[0]?.value;
  const { selectFirstOption, resetSelectedOption } = combobox;
  useEffect(
    () => void (first ? selectFirstOption() : resetSelectedOption()),
    [typed, first, selectFirstOption, resetSelectedOption],
  );

  function type(text?: string) {
    setTyped(text);
    remote?.onType(text ?? '');
  }
  function choose(chosen: string | null) {
    type(undefined);
    combobox.closeDropdown();
    if (chosen !== value) onChange(chosen);
  }
  function leave() {
    combobox.closeDropdown();
    if (typed === undefined) return;
    const named = found.filter(({ label }) => label.toLowerCase() === typed.trim().toLowerCase());
    const meant = named.length ? named : found;
    if (!typed.trim()) choose(clearable ? null : value);
    else if (meant.length === 1 && !remote) choose(meant[0]!.value);
    else input.onBlur();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') event.preventDefault();
    if (event.key === 'Escape') type(undefined);
  }

  const canClear = clearable && value !== null && !inputProps.disabled;
  return (
    <Combobox store={combobox} onOptionSubmit={choose} keepMounted={false}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          {...inputProps}
          {...input}
          value={typed ?? options.find((option) => option.value === value)?.label ?? value ?? ''}
          error={shown ?? error}
          rightSection={
            canClear ? (
              <Input.ClearButton aria-label="Clear" onClick={() => choose(null)} />
            ) : (
              <Combobox.Chevron />
            )
          }
          rightSectionPointerEvents={canClear ? 'all' : 'none'}
          onChange={({ target }) => {
            type(target.value);
            combobox.openDropdown();
          }}
          onClick={({ currentTarget }) => {
            if (typed === undefined) currentTarget.select();
            combobox.openDropdown();
          }}
          onKeyDown={onKeyDown}
          onBlur={leave}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options mah={260} style={{ overflowY: 'auto' }}>
          {found.slice(0, MAX_SHOWN).map((option) => (
            <Combobox.Option
              key={option.value}
              value={option.value}
              fw={option.value === value ? 650 : undefined}
            >
              <Pair under={option.under}>{option.label}</Pair>
            </Combobox.Option>
          ))}
          {!found.length && <Combobox.Empty>{nothingFoundMessage ?? 'Nothing matches'}</Combobox.Empty>}
        </Combobox.Options>
        {(remote?.hasMore || found.length > MAX_SHOWN) && (
          <Combobox.Footer fz="xs">There are more. Type to narrow the list.</Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
