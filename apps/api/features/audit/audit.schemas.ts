import { z } from 'zod';
import { CLAIM_STATES } from '#libs/audit/as-of.js';
import { EVENT_SCHEMAS } from '#libs/domain/log/events.js';
import { iso } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import {
  AsOfQuery,
  commaList,
  listOf,
  PageQuery,
  QueryInstant,
  RangeQuery,
  Timestamp,
  toAfterFrom,
} from '../../platform/http/schemas.js';
import { BookingView } from '../bookings/index.js';

const EVENT_TYPES = Object.keys(EVENT_SCHEMAS);

export const LogPageQuery = PageQuery.extend({
  after: z
    .string()
    .regex(/^\d{1,18}$/, 'Expected the `next` of an earlier page')
    .transform((digits) => BigInt(digits).toString())
    .optional(),
});
export type LogPageQuery = z.output<typeof LogPageQuery>;

export const EventsQuery = LogPageQuery.extend({
  stream: text(300)
    .optional()
    .describe(
      "A booking's reference; the id or name of a resource or an offering; a customer's id; or a stream's name, such as `resource-court-1`. Absent: the whole log.",
    ),
  type: commaList(z.enum(EVENT_TYPES, 'Unknown type of event'), EVENT_TYPES.length)
    .optional()
    .describe('One or more, separated by commas.'),
  actor: text(200)
    .optional()
    .describe('Such as `system:sweeper`, or just `admin`, `owner`, `storefront`, `guest` or `system`.'),
  order: z.enum(['asc', 'desc']).default('asc').describe('`desc` is newest first.'),
  requestId: text(200).optional().describe('The Request-Id header of an answer.'),
  from: QueryInstant.optional().describe('Recorded at or after this.'),
  to: QueryInstant.optional().describe('Recorded before this.'),
}).check(toAfterFrom);
export type EventsQuery = z.output<typeof EventsQuery>;

export const EventView = z
  .object({
    position: z.string(),
    stream: z.string(),
    version: z.int(),
    type: z.string(),
    recordedAt: Timestamp,
    actor: z
      .string()
      .describe('`<role>:<key or person>`, `guest:<booking or entry id>`, `visitor` or `system:<task>`.'),
    requestId: z.string(),
    data: z.unknown(),
  })
  .meta({ id: 'Event' });
export type EventView = z.output<typeof EventView>;

export const ToldEvent = EventView.extend({
  subject: z.string().describe("What its stream is about: a name, or a booking's reference."),
  summary: z.string().describe('The event in plain words. The wording may change.'),
  actorName: z.string().nullable().describe('The name of the person or the key that acted, if there is one.'),
});
export type ToldEvent = z.output<typeof ToldEvent>;

/** An event that does not fit its schema is shown as it is stored: an auditor most needs to see that one. */
export function eventView(event: StoredEvent): EventView {
  const { position, stream, version, type, recordedAt, actor, requestId, data } = event;
  const encoded = EVENT_SCHEMAS[type]?.safeEncode(data).data ?? data;
  return { position, stream, version, type, recordedAt: iso(recordedAt), actor, requestId, data: encoded };
}

export const ClaimsQuery = RangeQuery.safeExtend({
  ...AsOfQuery.shape,
  ...PageQuery.shape,
  // It carries the instant of the first page, so that claims made meanwhile cannot shift the later pages.
  after: z
    .string()
    .regex(/^\d{1,9}\.\d{1,15}$/, 'Expected the `next` of an earlier page')
    .transform((text) => text.split('.').map(Number) as [skipped: number, asOf: number])
    .optional(),
});
export type ClaimsQuery = z.output<typeof ClaimsQuery>;

export const ClaimsView = listOf(
  z.object({
    bookingId: z
      .string()
      .nullable()
      .describe("Null for a block, for what is set aside for the waitlist, and for another owner's booking."),
    block: z.object({ id: z.string(), reason: z.string().nullable() }).nullable(),
    state: z.enum(CLAIM_STATES),
    startsAt: Timestamp.nullable().describe('With buffers. Null for stock.'),
    endsAt: Timestamp.nullable(),
    units: z.int(),
    expiresAt: Timestamp.nullable(),
    takenAt: Timestamp.nullable(),
    takenBy: z.string().nullable().describe('The actor.'),
    booking: BookingView.nullable().describe('As it stood then.'),
  }),
).extend({
  asOf: Timestamp,
  capacity: z.int().describe('As it was then.'),
  status: z.string().describe("The resource's, as it was then."),
});
export type ClaimsView = z.output<typeof ClaimsView>;
