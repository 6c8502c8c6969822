import { Combobox, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { nanoid } from 'nanoid';
import { api, Objection, unwrap } from '../api/client.js';
import { SELDOM, useGet } from '../api/hooks.js';
import type { Customer } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Pair } from '../ui/page.js';

/** Someone picked from the list, or else the details of someone new. */
export interface Who {
  known?: Customer;
  name?: string;
  email?: string;
  phone?: string;
}

const SUGGESTIONS = 6;

/**
 * One for each form. It gives the id to book under, and saves someone new first, so that their mail has an address
 * to go to. The same details keep their idempotency key, so trying again makes nobody twice.
 */
export function customerSaver() {
  const keys: Record<string, string> = {};
  return async ({ known, name = '', email, phone }: Who) => {
    if (known) return known.id;
    // An address or a number in this field was a search, and would make a poor name.
    if (!/\p{L}/u.test(name) || name.includes('@')) {
      throw new Objection('Type the customer’s name, or pick them from the list.', 'name');
    }
    const body = { name: name.trim(), email, phone };
    const headers = { 'idempotency-key': (keys[JSON.stringify(body)] ??= nanoid()) };
    return (await unwrap(api.POST('/v1/customers', { body, headers }))).id;
  };
}

const contactOf = ({ id, email, phone }: Customer) => [email, phone].filter(Boolean).join(' · ') || id;

/** One field both searches and names, so whatever is typed in it is used. */
export function CustomerFields() {
  const name = useField<string>('name');
  const known = useField<Customer>('known');
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [q] = useDebouncedValue(name.value?.trim().slice(0, 100), 200);
  const { data } = useGet('/v1/customers', { query: { q, limit: SUGGESTIONS } }, { ...SELDOM, enabled: !!q });
  const found = (!known.value && data?.items) || [];

  function pick(id: string) {
    const customer = found.find((each) => each.id === id)!;
    known.set(customer);
    name.set(customer.name ?? id);
    combobox.closeDropdown();
  }

  return (
    <>
      <Combobox shadow="md" store={combobox} onOptionSubmit={pick}>
        <Combobox.Target>
          <TextInput
            label="Customer"
            placeholder="Type a name, or search by email or phone"
            description={known.value && `Known customer: ${contactOf(known.value)}`}
            required
            autoComplete="off"
            value={name.value ?? ''}
            error={name.error}
            onChange={({ target }) => {
              name.set(target.value || undefined);
              known.set(undefined);
              combobox.resetSelectedOption();
              combobox.openDropdown();
            }}
            onBlur={() => combobox.closeDropdown()}
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={!found.length}>
          <Combobox.Options aria-label="Known customers">
            {found.map((customer) => (
              <Combobox.Option key={customer.id} value={customer.id}>
                <Pair under={contactOf(customer)}>{customer.name ?? customer.id}</Pair>
              </Combobox.Option>
            ))}
          </Combobox.Options>
          {data?.next && (
            <Combobox.Footer fz="xs">More people match. Type more to narrow it down.</Combobox.Footer>
          )}
        </Combobox.Dropdown>
      </Combobox>
      {!known.value && (
        <FieldRow>
          <TextField name="email" label="Email" type="email" autoComplete="off" />
          <TextField name="phone" label="Phone" type="tel" autoComplete="off" />
        </FieldRow>
      )}
    </>
  );
}
