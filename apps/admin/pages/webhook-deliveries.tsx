import { Code } from '@mantine/core';
import { unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Item } from '../api/types.js';
import { ActionButton } from '../ui/action.js';
import { oneOf, useFilters } from '../ui/address.js';
import { SelectFilter } from '../ui/filters.js';
import { plural, wordChoices } from '../ui/format.js';
import { Moment } from '../ui/moment.js';
import { Pair } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';

const STATUSES = ['pending', 'delivered', 'failed'] as const;

export function Deliveries({ endpoint: { id, host } }: { endpoint: Item<'/v1/webhook-endpoints'> }) {
  const canManage = useMay('business.manage');
  const [{ status }] = useFilters();
  return (
    <PagedPanel
      title={`Deliveries to ${host}`}
      actions={<SelectFilter name="status" label="Status" data={wordChoices(STATUSES)} />}

      pages={usePages('/v1/webhook-endpoints/{id}/deliveries', {
        path: { id },
        query: { status: oneOf(STATUSES, status) },
      })}
      columns={{
        Event: ({ payload }) => <Code>{payload.type}</Code>,
        Happened: ({ payload }) => <Moment at={payload.timestamp} />,
        Status: ({ status, nextAttemptAt }) => (
          <Pair
            under={
              nextAttemptAt && (
                <>
                  Next try <Moment at={nextAttemptAt} />
                </>
              )
            }
          >
            <Status of={status} />
          </Pair>
        ),
        'Last answer': ({ attempts }) => (
          <Pair under={plural(attempts.length, 'attempt')}>
            {attempts.at(-1)?.responseStatus ?? attempts.at(-1)?.error}
          </Pair>
        ),
        Actions: ({ id: deliveryId }) =>
          canManage && (
            <ActionButton
              done="It will be sent again"
              run={(api) =>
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
  );
}
