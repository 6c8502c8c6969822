import { z } from 'zod';
import { PublicEventType } from '#libs/domain/integration/public-events.js';
import type { WebhookEndpoint } from '#libs/domain/integration/webhook.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import type { Delivery } from '#libs/webhooks/deliveries.js';
import type { Target } from '#libs/webhooks/sender.js';
import { DELIVERY_STATUSES } from '#libs/webhooks/webhook-tables.js';
import { PageQuery, Timestamp } from '../../platform/http/schemas.js';

const hasNoLogin = (url: string) => !new URL(url).username && !new URL(url).password;

export const NewEndpoint = z.strictObject({
  url: text(2_000)
    .pipe(z.url({ protocol: /^https?$/, error: 'Must be an http or https address', abort: true }))
    .refine(hasNoLogin, 'Must not hold a user name or password; check the signature instead'),
  eventTypes: z
    .array(PublicEventType)
    .min(1)
    .max(100)
    .default(PublicEventType.options)
    .describe('Absent: all.'),
});
export type NewEndpoint = z.output<typeof NewEndpoint>;

export const EndpointView = z
  .object({
    id: z.string(),
    host: z.string(),
    url: z
      .string()
      .nullable()
      .describe('Null for an auditor, because it may hold a token, and while its key is missing.'),
    eventTypes: z.array(PublicEventType),
    createdAt: Timestamp,
    disabledAt: Timestamp.nullable().describe('When it answered 410. Nothing is sent until it is resumed.'),
  })
  .meta({ id: 'WebhookEndpoint' });
export type EndpointView = z.output<typeof EndpointView>;

export const AddedEndpoint = EndpointView.extend({
  secret: z.string().describe('Verifies the signatures. Shown here only.'),
});
export type AddedEndpoint = z.output<typeof AddedEndpoint>;

export const endpointView = (endpoint: WebhookEndpoint, target?: Target): EndpointView => ({
  id: endpoint.endpointId,
  host: endpoint.host,
  url: target?.url ?? null,
  eventTypes: endpoint.eventTypes,
  createdAt: iso(endpoint.createdAt),
  disabledAt: isoOrNull(endpoint.disabledAt),
});

export const DeliveriesQuery = PageQuery.extend({ status: z.enum(DELIVERY_STATUSES).optional() });
export type DeliveriesQuery = z.output<typeof DeliveriesQuery>;

export const DeliveryView = z
  .object({
    id: z.string().describe('The `webhook-id` header of every attempt.'),
    status: z.enum(DELIVERY_STATUSES),
    nextAttemptAt: Timestamp.nullable(),
    payload: z.object({
      type: PublicEventType,
      timestamp: Timestamp,
      logPosition: z.string().describe('Send it as `Min-Log-Position` to read what the event is about.'),
      data: z.record(z.string(), z.string()),
    }),
    attempts: z.array(
      z.object({ at: Timestamp, responseStatus: z.int().nullable(), error: z.string().nullable() }),
    ),
  })
  .meta({ id: 'WebhookDelivery' });
export type DeliveryView = z.output<typeof DeliveryView>;

export const deliveryView = ({ id, status, due_at, body, attempts }: Delivery): DeliveryView => ({
  id,
  status,
  nextAttemptAt: isoOrNull(due_at),
  payload: JSON.parse(body) as DeliveryView['payload'],
  attempts: attempts.map((attempt) => ({ ...attempt, at: iso(attempt.at) })),
});
