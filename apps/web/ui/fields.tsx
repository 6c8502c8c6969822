import { Switch, TextInput, type TextInputProps } from '@mantine/core';
import { Choice, type ChoiceProps } from './choice.js';
import { InstantInput } from './date-inputs.js';
import { useField } from './form-state.js';
import { zoneName } from './time.js';
import { useValidity } from './validity.js';

export { MoneyField, NumberField, PercentField } from './number-field.js';

// An empty field is left out of the request, which is how the API says "none".

type Named<Props> = Props & { name: string };

export function TextField({ name, ...props }: Named<TextInputProps>) {
  const { value = '', set, error } = useField<string>(name);
  const { shown, input } = useValidity(value && !value.trim() ? 'Type more than spaces' : undefined);
  return (
    <TextInput
      {...props}
      {...input}
      value={value}
      error={shown ?? error}
      onChange={({ target }) => set(target.value || undefined)}
    />
  );
}

type SelectProps = Omit<ChoiceProps, 'value' | 'onChange'> &
  Partial<Pick<ChoiceProps, 'onChange'>> & { searchable?: boolean };

export function SelectField({ name, onChange, searchable, ...props }: Named<SelectProps>) {
  const { value = null, set, error } = useField<string>(name);
  return (
    <Choice
      {...props}
      value={value}
      error={error}
      onChange={(chosen) => {
        set(chosen ?? undefined);
        onChange?.(chosen);
      }}
    />
  );
}

type Labelled = Named<{ label: string; description?: string; required?: boolean }>;

export function SwitchField({ name, ...props }: Labelled) {
  const { value = false, set, error } = useField<boolean>(name);
  return <Switch {...props} checked={value} error={error} onChange={({ target }) => set(target.checked)} />;
}

export function InstantField({ name, ...props }: Labelled & { zone: string }) {
  const { value, set, error } = useField<string>(name);
  return (
    <InstantInput description={zoneName(props.zone)} {...props} value={value} error={error} onChange={set} />
  );
}
