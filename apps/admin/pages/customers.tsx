import { Button, Group, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { api, at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import { may, useSession } from '../api/session.js';
import type { Customer } from '../api/types.js';
import { useFilters } from '../ui/address.js';
import { closeDialog, ConfirmButton, openDialog } from '../ui/dialog.js';
import { EditForm } from '../ui/edit-form.js';
import { TextField } from '../ui/fields.js';
import { SearchFilter, SelectFilter } from '../ui/filters.js';
import { GroupsField, useGroups } from '../ui/groups-field.js';
import { LocaleField } from '../ui/locale-field.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { PagedPanel, RowActions } from '../ui/table.js';

export default function Customers() {
  const [{ q, group }] = useFilters();
  const groups = useGroups().map((id) => ({ value: id, label: id }));
  return (
    <Page title="Customers" about="Everyone whose details you hold.">
      <Group>
        <SearchFilter name="q" label="Name, email, phone or id" />
        {groups.length > 0 && <SelectFilter name="group" label="Group" data={groups} />}
      </Group>
      <PagedPanel
        pages={usePages('/v1/customers', { query: { q: q?.trim() || undefined, group } })}
        columns={{
          Name: ({ id, name }) => (
            <Pair under={id}>
              <TextLink to={`/customers/${encodeURIComponent(id)}`}>{name ?? 'No name'}</TextLink>
            </Pair>
          ),
          Email: ({ email }) => email && <Pair>{email}</Pair>,
          Phone: ({ phone }) => phone,
          ...(groups.length > 0 && {
            Groups: (customer: Customer) => <Pair>{customer.groups.join(', ')}</Pair>,
          }),
          Actions: (customer) => <CustomerActions customer={customer} />,
        }}
        empty={{
          icon: IconUsers,
          title: q || group ? 'Nobody matches' : 'No customers yet',
          hint: 'Someone who has been erased no longer appears.',
        }}
      />
    </Page>
  );
}

const detailsOf = ({ name, email, phone, locale, groups }: Customer) => ({
  groups,
  locale,
  name: name ?? undefined,
  email: email ?? undefined,
  phone: phone ?? undefined,
});

const openDetails = (id: string) =>
  openDialog({
    title: 'Edit details',
    children: (
      <EditForm
        label="Save"
        done="The details were saved"
        read={() => api.GET('/v1/customers/{id}', at(id))}
        bodyOf={detailsOf}
        write={({ name = null, email = null, phone = null, locale = null, groups }, api, headers) =>
          api.PATCH('/v1/customers/{id}', {
            ...at(id),
            headers,
            body: { name, email, phone, locale, groups },
          })
        }
        onCancel={closeDialog}
        onDone={closeDialog}
      >
        <TextField name="name" label="Name" />
        <TextField name="email" label="Email" type="email" />
        <TextField name="phone" label="Phone" type="tel" />
        <LocaleField />
        <GroupsField />
      </EditForm>
    ),
  });

export function CustomerActions({ customer: { id, name } }: { customer: Customer }) {
  const session = useSession();
  return (
    <RowActions>
      {may(session, 'customers.edit') && (
        <Button variant="default" size="xs" onClick={() => openDetails(id)}>
          Edit
        </Button>
      )}
      {may(session, 'customers.export') && (
        <Button
          component="a"
          href={`/v1/customers/${encodeURIComponent(id)}/export`}
          download="customer.json"
          variant="default"
          size="xs"
        >
          Export
        </Button>
      )}
      {may(session, 'customers.erase') && (
        <ConfirmButton
          title={`Erase ${name ?? id}`}
          text="Erase"
          label="Erase for good"
          done="The person was erased"
          danger
          submit={(_, api) => unwrap(api.DELETE('/v1/customers/{id}', at(id)))}
        >
          <Text>
            Their details, notes, answers and messages become unreadable everywhere, the log included. Their
            bookings and payments stay, under the id alone. This cannot be undone.
          </Text>
        </ConfirmButton>
      )}
    </RowActions>
  );
}
