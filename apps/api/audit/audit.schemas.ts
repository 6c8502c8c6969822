import { z } from 'zod';
import { EVENT_SCHEMAS } from '#libs/domain/events.js';
import { iso } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { PageQuery, Timestamp } from '../http/schemas.js';

export const EventsQuery = PageQuery.extend({
  stream: text(300).optional().describe('Such as `resource-court-1`. Absent: the whole log.'),
  after: z
    .string()
    .regex(/^\d{1,18}$/, 'Expected the `next` of an earlier page')
    .optional(),
});
export type EventsQuery = z.output<typeof EventsQuery>;

export const EventView = z
  .object({
    position: z.string(),
    stream: z.string(),
    version: z.int(),
    type: z.string(),
    recordedAt: Timestamp,
    actor: z.string().describe('`<role>:<key id>`, or `system:<task>`.'),
    requestId: z.string(),
    data: z.unknown(),
  })
  .meta({ id: 'Event' });
export type EventView = z.output<typeof EventView>;

export const eventView = ({
  position,
  stream,
  version,
  type,
  recordedAt,
  actor,
  requestId,
  data,
}: StoredEvent): EventView => ({
  position,
  stream,
  version,
  type,
  recordedAt: iso(recordedAt),
  actor,
  requestId,
  data: z.encode(EVENT_SCHEMAS[type]!, data),
});
