import { ActionIcon, Box, Button, Fieldset, Group, Input, Stack, Switch } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { type ReactNode, use, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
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

const RowButton = ({
  icon: Icon,
  label,
  onClick,
}: {
  icon: typeof IconTrash;
  label: string;
  onClick: () => void;
}) => (
  <ActionIcon variant="subtle" color="gray" aria-label={label} onClick={onClick}>
    <Icon size={16} />
  </ActionIcon>
);

interface ListProps<Entry> {
  name: string;
  noun: string;
  fresh: Entry;
  /** The API takes an empty list here. Elsewhere it wants the field left out. */
  keepEmpty?: boolean;
  /** The order matters, so entries can be moved. */
  ordered?: boolean;
  children: (path: string, entry: Entry) => ReactNode;
}

export function ListField<Entry>({ name, noun, fresh, keepEmpty, ordered, children }: ListProps<Entry>) {
  const { value = [], set, error } = useField<Entry[]>(name);
  // An entry keeps its key when it changes place, so that half-typed text stays in its own row.
  // Each change is kept as a function from a place to the place that its entry had before.
  const [changes, setChanges] = useState<((index: number) => number)[]>([]);
  const keyOf = (index: number) => changes.reduceRight((key, before) => before(key), index);
  const list = useRef<HTMLDivElement>(null);
  /** The button that was pressed may be gone, or lie after the new entry, so the keyboard goes on from `place`. */
  function changeAndFocus(place: number, change: () => void) {
    flushSync(change);
    (list.current?.children[place] as HTMLElement | undefined)?.focus();
  }
  function swap(a: number, b: number) {
    const before = (index: number) => (index === a ? b : index === b ? a : index);
    setChanges([...changes, before]);
    set(value.map((_, index) => value[before(index)]!));
  }
  function remove(index: number) {
    setChanges([...changes, (place) => (place >= index ? place + 1 : place)]);
    set(value.length > 1 || keepEmpty ? value.toSpliced(index, 1) : undefined);
  }
  return (
    <Stack gap="xs" ref={list}>
      {value.map((entry, index) => (
        <Group
          key={keyOf(index)}
          tabIndex={-1}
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
          <Stack gap={2}>
            <RowButton
              icon={IconTrash}
              label={`Remove ${noun} ${index + 1}`}
              onClick={() => changeAndFocus(index, () => remove(index))}
            />
            {ordered && index > 0 && (
              <RowButton
                icon={IconArrowUp}
                label={`Move ${noun} ${index + 1} up`}
                onClick={() => changeAndFocus(index - 1, () => swap(index, index - 1))}
              />
            )}
            {ordered && index < value.length - 1 && (
              <RowButton
                icon={IconArrowDown}
                label={`Move ${noun} ${index + 1} down`}
                onClick={() => changeAndFocus(index + 1, () => swap(index, index + 1))}
              />
            )}
          </Stack>
        </Group>
      ))}
      {error && <Input.Error>{error}</Input.Error>}
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<IconPlus size={14} />}
        onClick={() => changeAndFocus(value.length, () => set([...value, fresh]))}
      >
        Add {noun}
      </Button>
    </Stack>
  );
}
