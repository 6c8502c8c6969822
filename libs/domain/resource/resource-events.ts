import { z } from 'zod';
import { HOLD_EVENTS } from '../capacity/hold-events.js';
import { StoredMetadata } from '../metadata.js';
import { Instant, StoredDay } from '../time.js';
import type { EventOf } from '../values.js';
import { BLOCK_EVENTS } from './block.js';

const Hours = z.object({ opens: z.string(), closes: z.string() });

export const StoredResource = z.object({
  name: z.string(),
  capacity: z.int(),
  kind: z.string().optional(),
  ownerId: z.string().optional(),
  timeZone: z.string(),
  openingHours: z
    .array(Hours.extend({ days: z.array(z.enum(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'])) }))
    .optional(),
  overrides: z.array(z.object({ date: StoredDay, hours: z.array(Hours) })).optional(),
  closures: z
    .array(z.object({ startsAt: Instant, endsAt: Instant, reason: z.string().optional() }))
    .optional(),
  metadata: StoredMetadata.optional(),
});

/** An unlisted resource is left out of a storefront's list, and only staff can book it. Nobody can book a paused one. */
export const Listing = z.enum(['active', 'unlisted', 'paused', 'deleted']);
export type Listing = z.output<typeof Listing>;

/** A waitlist entry, and the time that it would take here. */
const Waiter = z.object({ entryId: z.string(), place: z.int(), startsAt: Instant, endsAt: Instant });
export type Waiter = z.output<typeof Waiter>;

export const RESOURCE_EVENTS = {
  ResourceDefined: StoredResource.describe('A resource was created or replaced.'),
  ResourceListingChanged: z
    .object({ status: Listing })
    .describe('It was unlisted, paused, deleted or activated.'),
  ResourceIdReused: z
    .object({ generation: z.int() })
    .describe("A new resource takes a deleted one's id. The claims before this do not count against it."),
  QueueJoined: Waiter.describe('A waitlist entry began to wait for this resource.'),
  QueueLeft: z.object({ entryId: z.string() }).describe('A waitlist entry ended.'),
  ...HOLD_EVENTS,
  ...BLOCK_EVENTS,
};
export type ResourceEvent = EventOf<typeof RESOURCE_EVENTS>;
