import {
  ActionIcon,
  Box,
  Button,
  Group,
  Input,
  NumberInput,
  type NumberInputProps,
  Select,
  type SelectProps,
  Stack,
  Switch,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDraft } from './filters.js';
import { useField } from './form.js';
import { digitsOf } from './format.js';
import { instantOf, isDate, wallTime, zoneName } from './time.js';

// An empty field is left out of the request, which is how the API says "none".

type Named<Props> = Props & { name: string };

export function TextField({ name, ...props }: Named<TextInputProps>) {
  const { value = '', set, error } = useField<string>(name);
  return (
    <TextInput
      {...props}
      value={value}
      error={error}
      onChange={({ target }) => set(target.value || undefined)}
    />
  );
}

/** `scale` is how many of the API's units make one of those shown. */
export function NumberField({ name, scale = 1, ...props }: Named<NumberInputProps> & { scale?: number }) {
  const { value, set, error } = useField<number>(name);
  const toApi = (shown: number) => (scale === 1 ? shown : Math.round(shown * scale));
  return (
    <NumberInput
      allowNegative={false}
      {...props}
      value={value === undefined ? '' : value / scale}
      error={error}
      onValueChange={({ floatValue }, { event }) =>
        event && set(floatValue === undefined ? undefined : toApi(floatValue))
      }
    />
  );
}

export function MoneyField({ currency, ...props }: Named<NumberInputProps> & { currency: string }) {
  const digits = digitsOf(currency);
  return (
    <NumberField
      {...props}
      scale={10 ** digits}
      decimalScale={digits}
      leftSection={<Box fz="xs">{currency}</Box>}
      leftSectionWidth={46}
    />
  );
}

export function SelectField({ name, ...props }: Named<SelectProps>) {
  const { value = null, set, error } = useField<string>(name);
  return (
    <Select
      allowDeselect={!!props.clearable}
      {...props}
      value={value}
      error={error}
      onChange={(chosen) => set(chosen ?? undefined)}
    />
  );
}

type Labelled = Named<{ label: string; description?: string }>;

export function SwitchField({ name, ...props }: Labelled) {
  const { value = false, set, error } = useField<boolean>(name);
  return <Switch {...props} checked={value} error={error} onChange={({ target }) => set(target.checked)} />;
}

/** Shown and typed as wall-clock time in a zone, and sent as an instant. */
export function InstantField({ name, zone, ...props }: Named<TextInputProps> & { zone: string }) {
  const { value, set, error } = useField<string>(name);
  const [text, setText] = useDraft(value ? wallTime(value, zone) : '');
  return (
    <TextInput
      type="datetime-local"
      description={zoneName(zone)}
      min="1970-01-01T00:00"
      max="2999-12-31T23:59"
      {...props}
      value={text}
      error={error}
      onChange={({ target: { value: wall } }) => {
        setText(wall);
        if (!wall) set(undefined);
        else if (isDate(wall.slice(0, 10))) set(instantOf(wall, zone));
      }}
    />
  );
}

/** A part of a definition that is either there or not. */
export function OptionalFields({
  name,
  fresh,
  children,
  ...props
}: Labelled & { fresh: object; children: ReactNode }) {
  const { value, set, error } = useField<object>(name);
  return (
    <Stack gap="sm">
      <Switch
        {...props}
        checked={!!value}
        error={error}
        onChange={({ target }) => set(target.checked ? fresh : undefined)}
      />
      {value && <Stack pl={{ sm: 50 }}>{children}</Stack>}
    </Stack>
  );
}

export const FieldRow = ({ children }: { children: ReactNode }) => (
  <Box
    display="grid"
    style={{
      gap: 12,
      gridTemplateColumns: 'repeat(auto-fit, minmax(min(11.5rem, 100%), 1fr))',
      alignItems: 'start',
    }}
  >
    {children}
  </Box>
);

interface ListProps<Entry> {
  name: string;
  noun: string;
  fresh: Entry;
  /** The API takes an empty list here. Elsewhere it wants the field left out. */
  keepEmpty?: boolean;
  children: (path: string, entry: Entry) => ReactNode;
}

export function ListField<Entry>({ name, noun, fresh, keepEmpty, children }: ListProps<Entry>) {
  const { value = [], set, error } = useField<Entry[]>(name);
  const remove = (index: number) =>
    set(value.length > 1 || keepEmpty ? value.toSpliced(index, 1) : undefined);
  return (
    <Stack gap="xs">
      {value.map((entry, index) => (
        <Group key={index} align="flex-start" wrap="nowrap" gap="xs" p="sm" bg="var(--canvas)" bdrs="md">
          <Stack flex={1} gap="xs" miw={0}>
            {children(`${name}.${index}`, entry)}
          </Stack>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => remove(index)}
          >
            <IconTrash size={16} />
          </ActionIcon>
        </Group>
      ))}
      {error && <Input.Error>{error}</Input.Error>}
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<IconPlus size={14} />}
        onClick={() => set([...value, fresh])}
      >
        Add {noun}
      </Button>
    </Stack>
  );
}
