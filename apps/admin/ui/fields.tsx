import {
  Pill,
  Stack,
  Switch,
  Textarea,
  type TextareaProps,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { Choice, type ChoiceProps } from './choice.js';
import { dateFault, InstantInput } from './date-inputs.js';
import { useField } from './form-state.js';
import type { Option } from './search-options.js';
import { zoneName } from './time.js';
import { useValidity } from './validity.js';

export { MoneyField, NumberField, PercentField } from './number-field.js';

// An empty field is left out of the request, which is how the API says "none".

type Named<Props> = Props & { name: string };

export function TextField({ name, ...props }: Named<TextInputProps>) {
  const { value = '', set, error } = useField<string>(name);
  const blankFault = value && !value.trim() ? 'Type more than spaces' : undefined;
  const { shown, input } = useValidity(props.type === 'date' ? dateFault(value) : blankFault);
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

export function LongTextField({ name, ...props }: Named<TextareaProps>) {
  const { value = '', set, error } = useField<string>(name);
  return (
    <Textarea
      autosize
      minRows={3}
      {...props}
      value={value}
      error={error}
      onChange={({ target }) => set(target.value || undefined)}
    />
  );
}

type SelectProps = Omit<ChoiceProps, 'value' | 'onChange'> & Partial<Pick<ChoiceProps, 'onChange'>>;

export function SelectField({ name, onChange, ...props }: Named<SelectProps>) {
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

type ChoicesProps = Pick<ChoiceProps, 'label' | 'description' | 'error' | 'required'> & {
  data: Option[];
  value: string[];
  onChange: (values: string[]) => void;
};

/** Several of a list, in the order in which they were chosen. */
export function Choices({ data, value, onChange, required, ...props }: ChoicesProps) {
  const labelOf = (chosen: string) => data.find((option) => option.value === chosen)?.label ?? chosen;
  return (
    <Stack gap={6}>
      <Choice
        {...props}
        placeholder={value.length ? 'Add another' : 'Choose'}
        required={required && !value.length}
        data={data.filter((option) => !value.includes(option.value))}
        value={null}
        onChange={(chosen) => onChange([...value, chosen!])}
      />
      <Pill.Group>
        {value.map((chosen) => (
          <Pill
            key={chosen}
            size="md"
            bg="var(--mantine-primary-color-light)"
            withRemoveButton
            removeButtonProps={{
              'aria-label': `Remove ${labelOf(chosen)}`,
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() => onChange(value.filter((other) => other !== chosen))}
          >
            {labelOf(chosen)}
          </Pill>
        ))}
      </Pill.Group>
    </Stack>
  );
}
