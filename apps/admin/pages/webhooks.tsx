import { Button } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import { at, unwrap } from '../api/client.js';
import { useGet, usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Item } from '../api/types.js';
import { ActionButton } from '../ui/action.js';
import { useFilters } from '../ui/address.js';
import { ADDS, ConfirmButton, FormButton } from '../ui/dialog.js';
import { Choices, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Moment } from '../ui/moment.js';
import { Page, Pair } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Status } from '../ui/status.js';
import { PagedPanel, RowActions } from '../ui/table.js';
import { Deliveries } from './webhook-deliveries.js';

type Endpoint = Item<'/v1/webhook-endpoints'>;

const EVENT_TYPES: Endpoint['eventTypes'] = [
  ...(
    ['held', 'requested', 'confirmed', 'moved', 'cancelled', 'expired', 'completed', 'no_show'] as const
  ).map((name) => `booking.${name}` as const),
  'payment.received',
  'payment.refunded',
  ...(['joined', 'renewal_invited', 'offered', 'promoted', 'voided', 'expired'] as const).map(
    (name) => `waitlist.${name}` as const,
  ),
];

function EventTypesField() {
  const { value = [], set } = useField<string[]>('eventTypes');
  return (
    <Choices
      label="Events"
      description="Choose none to get them all."
      data={EVENT_TYPES.map((type) => ({ value: type, label: type }))}
      value={value}
      onChange={(types) => set(types.length ? types : undefined)}
    />
  );
}

const NewEndpoint = () => (
  <FormButton
    title="New endpoint"
    text="New endpoint"
    label="Add endpoint"
    button={ADDS}
    initial={{ url: '' }}
    submit={(body, api) => unwrap(api.POST('/v1/webhook-endpoints', { body }))}
    onDone={({ secret }) => showSecret('The secret that verifies its signatures', secret)}
  >
    <TextField name="url" label="Address" type="url" placeholder="https://" required />
    <EventTypesField />
  </FormButton>
);

export default function Webhooks() {
  const canManage = useMay('business.manage');
  const [filters, set] = useFilters();
  const pages = usePages('/v1/webhook-endpoints');
  const warnings = useGet('/v1/status').data?.warnings;
  const troubleWith = (id: string) => warnings?.find(({ endpointId }) => endpointId === id);
  const shown = pages.items?.find(({ id }) => id === filters.endpoint) ?? pages.items?.[0];
  return (
    <Page
      title="Webhooks"
      about="Signed events, sent to your own systems."
      actions={canManage && <NewEndpoint />}
    >
      <PagedPanel
        pages={pages}
        columns={{
          Address: ({ id, url, host }) => <Pair under={troubleWith(id)?.message}>{url ?? host}</Pair>,
          Status: ({ id, disabledAt }) => (
            <Status of={disabledAt ? 'disabled' : troubleWith(id) ? 'failing' : 'active'} />
          ),
          Events: ({ eventTypes }) => (
            <Pair>{eventTypes.length >= EVENT_TYPES.length ? 'All' : eventTypes.join(', ')}</Pair>
          ),
          Added: ({ createdAt }) => <Moment at={createdAt} />,
          Actions: ({ id, host, disabledAt }) => (
            <RowActions>
              <Button
                variant={id === shown?.id ? 'light' : 'default'}
                size="xs"
                aria-pressed={id === shown?.id}
                onClick={() => set({ endpoint: id })}
              >
                Deliveries
              </Button>
              {canManage && (disabledAt ?? troubleWith(id)) && (
                <ActionButton
                  run={(api) => unwrap(api.POST('/v1/webhook-endpoints/{id}/resume', at(id)))}
                  done="It is switched on, and what was given up will be sent again"
                >
                  Resume
                </ActionButton>
              )}
              {canManage && (
                <ConfirmButton
                  title={`Remove ${host}`}
                  text="Remove"
                  label="Remove endpoint"
                  done="The endpoint was removed"
                  danger
                  submit={(_, api) => unwrap(api.DELETE('/v1/webhook-endpoints/{id}', at(id)))}
                >
                  Nothing more is sent to it, and its deliveries are deleted.
                </ConfirmButton>
              )}
            </RowActions>
          ),
        }}
        empty={{
          icon: IconWebhook,
          title: 'No endpoints yet',
          hint: 'Add one to hear of bookings, payments and the waitlist as they change.',
        }}
      />
      {shown && <Deliveries endpoint={shown} />}
    </Page>
  );
}
