import { Button, Code, MultiSelect } from '@mantine/core';
import { IconPlus, IconWebhook } from '@tabler/icons-react';
import { api, at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import type { Item } from '../api/types.js';
import { useSession } from '../shell/session.js';
import { ActionButton } from '../ui/action.js';
import { TextField } from '../ui/fields.js';
import { oneOf, SelectFilter, useFilters } from '../ui/filters.js';
import { FormButton, useField } from '../ui/form.js';
import { plural, wordChoices } from '../ui/format.js';
import { Page, Pair, Panel } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Status } from '../ui/status.js';
import { PagedRows, RowActions } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';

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

const STATUSES = ['pending', 'delivered', 'failed'] as const;

function EventTypesField() {
  const { value = [], set } = useField<string[]>('eventTypes');
  return (
    <MultiSelect
      label="Events"
      description="Choose none to get them all."
      data={EVENT_TYPES}
      searchable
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
    button={{ variant: 'filled', size: 'sm', leftSection: <IconPlus size={16} /> }}
    initial={{ url: '' }}
    submit={(body) => unwrap(api.POST('/v1/webhook-endpoints', { body }))}
    onDone={({ secret }) => showSecret('The secret that verifies its signatures', secret)}
  >
    <TextField name="url" label="Address" type="url" placeholder="https://" required />
    <EventTypesField />
  </FormButton>
);

export default function Webhooks() {
  const { isAdmin } = useSession();
  const [filters, set] = useFilters();
  const pages = usePages('/v1/webhook-endpoints');
  const shown = pages.items?.find(({ id }) => id === filters.endpoint) ?? pages.items?.[0];
  return (
    <Page
      title="Webhooks"
      about="Signed events, sent to your own systems."
      actions={isAdmin && <NewEndpoint />}
    >
      <Panel flush>
        <PagedRows
          pages={pages}
          columns={{
            Address: ({ url, host }) => <Pair>{url ?? host}</Pair>,
            Events: ({ eventTypes }) => (
              <Pair>{eventTypes.length >= EVENT_TYPES.length ? 'All' : eventTypes.join(', ')}</Pair>
            ),
            Added: ({ createdAt }) => formatInstant(createdAt),
            Actions: ({ id, host }) => (
              <RowActions>
                <Button
                  variant={id === shown?.id ? 'light' : 'default'}
                  size="xs"
                  aria-pressed={id === shown?.id}
                  onClick={() => set({ endpoint: id })}
                >
                  Deliveries
                </Button>
                {isAdmin && (
                  <FormButton
                    title={`Remove ${host}`}
                    text="Remove"
                    label="Remove endpoint"
                    done="The endpoint was removed"
                    danger
                    initial={{}}
                    submit={() => unwrap(api.DELETE('/v1/webhook-endpoints/{id}', at(id)))}
                  >
                    Nothing more is sent to it, and its deliveries are deleted.
                  </FormButton>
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
      </Panel>
      {shown && <Deliveries endpoint={shown} />}
    </Page>
  );
}

function Deliveries({ endpoint: { id, host } }: { endpoint: Endpoint }) {
  const { isAdmin } = useSession();
  const [{ status }] = useFilters();
  return (
    <Panel
      title={`Deliveries to ${host}`}
      actions={<SelectFilter name="status" label="Status" data={wordChoices(STATUSES)} />}
      flush
    >
      <PagedRows
        pages={usePages('/v1/webhook-endpoints/{id}/deliveries', {
          path: { id },
          query: { status: oneOf(STATUSES, status) },
        })}
        columns={{
          Event: ({ payload }) => <Code>{payload.type}</Code>,
          Happened: ({ payload }) => formatInstant(payload.timestamp),
          Status: ({ status, nextAttemptAt }) => (
            <Pair under={nextAttemptAt && `Next try ${formatInstant(nextAttemptAt)}`}>
              <Status of={status} />
            </Pair>
          ),
          'Last answer': ({ attempts }) => (
            <Pair under={plural(attempts.length, 'attempt')}>
              {attempts.at(-1)?.responseStatus ?? attempts.at(-1)?.error}
            </Pair>
          ),
          Actions: ({ id: deliveryId }) =>
            isAdmin && (
              <ActionButton
                done="It will be sent again"
                run={() =>
                  unwrap(
                    api.POST('/v1/webhook-endpoints/{id}/deliveries/{deliveryId}/redeliver', {
                      params: { path: { id, deliveryId } },
                    }),
                  )
                }
              >
                Send again
              </ActionButton>
            ),
        }}
        empty={{ title: 'No deliveries here' }}
      />
    </Panel>
  );
}
