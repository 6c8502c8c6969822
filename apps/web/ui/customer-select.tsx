import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { SELDOM, useGet } from '../api/hooks.js';
import { useCustomerNames } from './names.js';
import { Pair } from './page.js';

/** Searches on the server as you type, so it works for any number of customers. */
export function CustomerSelect({ value, ...props }: SelectProps & { value: string | null }) {
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.trim().slice(0, 100), 250);
  const nameOf = useCustomerNames(value ? [{ customerId: value }] : []);
  const { data } = useGet(
    '/v1/customers',
    { query: { q, limit: 8 } },
    { ...SELDOM, enabled: !!q, placeholderData: keepPreviousData },
  );
  const found = new Map(data?.items.map((customer) => [customer.id, customer]));
  const ids = new Set([...found.keys(), ...(value ? [value] : [])]);
  return (
    <Select
      searchable
      clearable
      {...props}
      value={value}
      data={[...ids].map((id) => ({ value: id, label: found.get(id)?.name ?? nameOf(id) }))}
      filter={({ options }) => options}
      onSearchChange={setTyped}
      nothingFoundMessage={q ? 'Nobody matches' : 'Type a name, email or phone number'}
      renderOption={({ option }) => (
        <Pair under={found.get(option.value)?.email ?? option.value}>{option.label}</Pair>
      )}
    />
  );
}
