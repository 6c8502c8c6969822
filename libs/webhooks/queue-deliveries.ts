import type pg from 'pg';
import { publicDataOf } from '#libs/domain/integration/public-events.js';
import { webhookNameOf } from '#libs/domain/reactions/reactions.js';
import type { WebhookEvent } from '#libs/domain/integration/webhook.js';
import { iso } from '#libs/domain/time.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import type { WebhookTables } from './webhook-tables.js';

type Transaction = pg.ClientBase;

const ENDPOINTS = 'holdfast.webhook_endpoints';
const DELIVERIES = 'holdfast.webhook_deliveries';

/** Follows the log in order, so an endpoint gets exactly the events between its registration and its removal. */
export async function queueDeliveries(events: StoredEvent[], transaction: Transaction) {
  let run: StoredEvent[] = [];
  for (const event of events) {
    if (webhookNameOf(event)) run.push(event);
    else if (event.type.startsWith('Webhook')) {
      await queue(run, transaction);
      run = [];
      await change(event as StoredEvent & WebhookEvent, transaction);
    }
  }
  await queue(run, transaction);
}

async function queue(events: StoredEvent[], transaction: Transaction) {
  if (!events.length) return;
  const { rows } = await transaction.query<WebhookTables['webhook_endpoints']>(`select * from ${ENDPOINTS}`);
  const deliveries = rows.flatMap(({ id, event_types }) =>
    events
      .filter((event) => event_types.includes(webhookNameOf(event)!))
      .map((event) => deliveryOf(id, event)),
  );
  if (!deliveries.length) return;
  await transaction.query(
    `insert into ${DELIVERIES} select * from json_populate_recordset(null::${DELIVERIES}, $1)`,
    [JSON.stringify(deliveries)],
  );
}

function deliveryOf(endpointId: string, event: StoredEvent): WebhookTables['webhook_deliveries'] {
  const { position, recordedAt } = event;
  return {
    // Padded, so that the events of one instant are listed in their order. Dated, because a restored log
    // uses positions again, and a receiver would take the new message for a repeat.
    id: `msg_${endpointId}_${position.padStart(20, '0')}_${recordedAt.toString(36)}`,
    endpoint_id: endpointId,
    status: 'pending',
    created_at: recordedAt,
    due_at: recordedAt,
    failures: 0,
    attempts: [],
    body: JSON.stringify({
      type: webhookNameOf(event),
      timestamp: iso(recordedAt),
      logPosition: position,
      data: publicDataOf(event),
    }),
  };
}

const SEND_AFRESH = `update ${DELIVERIES} set status = 'pending', failures = 0, due_at = $2`;

async function change(event: WebhookEvent & { recordedAt: number }, transaction: Transaction) {
  const run = (sql: string, ...values: unknown[]) =>
    transaction.query(sql, [event.data.endpointId, ...values]);
  switch (event.type) {
    case 'WebhookEndpointAdded':
      return run(`insert into ${ENDPOINTS} values ($1, $2, $3)`, event.data.eventTypes, event.data.target);
    case 'WebhookEndpointRemoved':
      return run(`delete from ${ENDPOINTS} where id = $1`);
    case 'WebhookEndpointDisabled':
      return run(`update ${ENDPOINTS} set disabled = true where id = $1`);
    case 'WebhookEndpointResumed':
      await run(`update ${ENDPOINTS} set disabled = false, paused_until = 0 where id = $1`);
      return run(
        `${SEND_AFRESH} where endpoint_id = $1 and failures > 0 and status <> 'delivered'`,
        event.recordedAt,
      );
    case 'WebhookRedeliveryRequested':
      return run(
        `${SEND_AFRESH} where endpoint_id = $1 and id = $3`,
        event.recordedAt,
        event.data.deliveryId,
      );
  }
}
