import { ActionIcon, Box, Button, Fieldset, Group, Input, Stack, Switch } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { type ReactNode, use, useState } from 'react';
import { fieldOf, FormContext, type FormState, useField, type Values } from './form-state.js';

interface OptionalProps {
  name: string;
  label: string;
  description?: string;
  fresh: object;
  /** Other fields that mean nothing without this one. */
  along?: string[];
  children: ReactNode;
}

/** Fields that are switched off stay in the page, hidden, and edit `aside` in place of the form. So nothing is lost. */
export function SetAside({ aside, children }: { aside: FormState | false; children: ReactNode }) {
  const form = use(FormContext);
  return (
    <FormContext value={aside || form}>
      <Fieldset variant="unstyled" m={0} miw={0} disabled={!!aside} display={aside ? 'none' : undefined}>
        <Stack>{children}</Stack>
      </Fieldset>
    </FormContext>
  );
}

/** A part of a definition that is either there or not. */
export function OptionalFields({ name, fresh, along = [], children, ...props }: OptionalProps) {
  const form = use(FormContext)!;
  const aside = useForm<Values>();
  const { value, error } = fieldOf<object>(form, name);
  function toggle(isOn: boolean) {
    if (!isOn) aside.setValues(form.getValues());
    for (const each of [name, ...along]) {
      const kept = fieldOf(aside, each).value ?? (each === name ? fresh : undefined);
      form.setFieldValue(each, isOn ? kept : undefined);
    }
  }
  return (
    <Stack gap="sm">
      <Switch {...props} checked={!!value} error={error} onChange={({ target }) => toggle(target.checked)} />
      {(value ?? fieldOf<object>(aside, name).value) && (
        <SetAside aside={!value && aside}>{children}</SetAside>
      )}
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
  // An entry keeps its key when one above it is removed, so that half-typed text stays in its own row.
  const [removed, setRemoved] = useState<number[]>([]);
  const keyOf = (index: number) => removed.reduceRight((key, gap) => (key >= gap ? key + 1 : key), index);
  function remove(index: number) {
    setRemoved([...removed, index]);
    set(value.length > 1 || keepEmpty ? value.toSpliced(index, 1) : undefined);
  }
  return (
    <Stack gap="xs">
      {value.map((entry, index) => (
        <Group
          key={keyOf(index)}
          align="flex-start"
          wrap="nowrap"
          gap="xs"
          p="sm"
          bg="var(--canvas)"
          bdrs="md"
        >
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
