import { Select, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { addDays, instantOf, isDate, LOCAL_ZONE } from './time.js';

type Filters = Record<string, string | undefined>;

/** Filters live in the address, so a view can be bookmarked, shared and gone back to. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const filters: Filters = Object.fromEntries(params);
  const set = (changes: Filters) => setParams(queryOf({ ...filters, ...changes }), { replace: true });
  return [filters, set] as const;
}

export type Query = Record<string, string | boolean | undefined>;

export const queryOf = (query: Query) =>
  new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );

/** Anyone can type anything into an address. */
export const oneOf = <Value extends string>(values: readonly Value[], given?: string) =>
  values.find((value) => value === given);

export const dateOrNone = (given?: string) => (isDate(given) ? given : undefined);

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
    <Select
      aria-label={label}
      placeholder={label}
      w={170}
      data={data}
      searchable
      clearable
      value={filters[name] ?? null}
      onChange={(value) => set({ [name]: value ?? undefined })}
    />
  );
}

/** What is being typed, until the value changes from outside. */
export function useDraft(value: string) {
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  return [draft.text, (text: string) => setDraft({ of: value, text })] as const;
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

export function DateFilter({ name, label }: FilterProps) {
  const [filters, set] = useFilters();
  return (
    <DateInput label={label} value={dateOrNone(filters[name])} onChange={(date) => set({ [name]: date })} />
  );
}

/** The `from` and `to` of a request, for the dates in the address. Both days are included. */
export function useDateRange(zone = LOCAL_ZONE) {
  const [filters] = useFilters();
  const [from, to] = [dateOrNone(filters.from), dateOrNone(filters.to)];
  return { from: from && instantOf(from, zone), to: to && instantOf(addDays(to, 1), zone) };
}
