import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { SELDOM, useGet } from '../api/hooks.js';
import { Choice, type ChoiceProps } from './choice.js';
import { useCustomerNames } from './names.js';

/** Searches on the server as you type, so it works for any number of customers. */
export function CustomerSelect({ value, ...props }: Omit<ChoiceProps, 'data'>) {
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const [q] = useDebouncedValue(text.slice(0, 100), 250);
  const nameOf = useCustomerNames(value ? [{ customerId: value }] : []);
  const query = useGet('/v1/customers', { query: { q, limit: 20 } }, { ...SELDOM, enabled: !!q });
  // What was found for earlier text is not offered, because Enter would take it.
  const page = q === text.slice(0, 100) ? query.data : undefined;
  const found = page?.items.map(({ id, name, email, phone }) => ({
    value: id,
    label: name ?? id,
    under: email ?? phone ?? id,
  }));
  const waiting = query.error ? 'The search failed' : 'Searching…';
  return (
    <Choice
      clearable
      {...props}
      value={value}
      data={value ? [{ value, label: nameOf(value) }] : []}
      remote={{ onType: setTyped, found: found ?? [], hasMore: !!page?.next }}
      nothingFoundMessage={!text ? 'Type a name, email or phone number' : page ? 'Nobody matches' : waiting}
    />
  );
}
