import { Group, Pill, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { dateOrNone, useFilters } from './address.js';
import { Choice } from './choice.js';
import { DateInput } from './date-inputs.js';
import { useDraft } from './draft.js';

interface FilterProps {
  name: string;
  label: string;
}

export function SelectFilter({
  name,
  label,
  data,
}: FilterProps & { data: { value: string; label: string }[] }) {
  const [filters, set] = useFilters();
  return (
    <Choice
      aria-label={label}
      placeholder={label}
      w={160}
      data={data}
      clearable
      value={filters[name] ?? null}
      onChange={(value) => set({ [name]: value ?? undefined })}
    />
  );
}

/** `resets` names a filter that would hide what is found. */
export function SearchFilter({ name, label, resets = name }: FilterProps & { resets?: string }) {
  const [filters, set] = useFilters();
  const [text, setText] = useDraft(filters[name] ?? '');
  const search = useDebouncedCallback((value: string) => set({ [resets]: undefined, [name]: value }), 300);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      flex="1 1 10rem"
      maw={360}
      maxLength={100}
      value={text}
      onChange={({ target: { value } }) => {
        setText(value);
        search(value);
      }}
    />
  );
}

/** A filter that a link has set. It can only be taken off. */
export function SetFilter({ name, label }: FilterProps) {
  const [filters, set] = useFilters();
  if (!filters[name]) return null;
  return (
    <Pill
      size="lg"
      bg="var(--mantine-primary-color-light)"
      withRemoveButton
      removeButtonProps={{ 'aria-label': `Remove filter: ${label}`, 'aria-hidden': false, tabIndex: 0 }}
      onRemove={() => set({ [name]: undefined })}
    >
      {label}
    </Pill>
  );
}

function DateFilter({ name, label }: FilterProps) {
  const [filters, set] = useFilters();
  return (
    <DateInput label={label} value={dateOrNone(filters[name])} onChange={(date) => set({ [name]: date })} />
  );
}

export const DateRangeFilter = () => (
  <Group gap={6} miw={0}>
    <DateFilter name="from" label="From" />
    <DateFilter name="to" label="To" />
  </Group>
);
