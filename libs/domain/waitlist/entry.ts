import { z } from 'zod';
import { NamedByOwner } from '../access/principal.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Time } from '../offering/timing.js';
import { StoredTickets } from '../pricing/purchase.js';
import { Resource } from '../resource/resource.js';
import { Instant } from '../time.js';
import { Encrypted, type EventOf, unknownEvent } from '../values.js';

export const ENTRY_STATUSES = [
  'waiting',
  'renewal_offered',
  'offered',
  'promoted',
  'voided',
  'expired',
] as const;

export const VoidReason = z.enum([
  'withdrawn',
  'declined',
  'renewed',
  'resource_withdrawn',
  'offering_changed',
  'customer_erased',
  'sales_closed',
  'not_offered',
]);
export type VoidReason = z.output<typeof VoidReason>;

/** The stay that an entry queues behind. */
const Occupant = z.object({
  bookingId: z.string(),
  customerId: z.string(),
  invitedFrom: Instant,
  endsAt: Instant,
});
export type Occupant = z.output<typeof Occupant>;

export const ENTRY_EVENTS = {
  EntryJoined: z
    .object({
      entryId: z.string(),
      offeringId: z.string(),
      customerId: z.string(),
      namedByOwner: NamedByOwner,
      time: Time,
      timeZone: z.string(),
      quantity: z.int(),
      tickets: StoredTickets.optional(),
      guests: z.int().optional(),
      resourceIds: z.array(z.string()),
      place: z.int().describe('Lower is served first.'),
      expiresAt: Instant,
      message: Encrypted.optional(),
      occupant: Occupant.optional(),
      network: z.string().optional().describe('Present if it was made on the booking site.'),
    })
    .describe('A customer joined the waitlist.'),
  EntryRequeued: z
    .object({ resourceIds: z.array(z.string()) })
    .describe('Its offering changed, and it now waits for these resources, in the same place.'),
  OccupantChanged: Occupant.describe('The stay ahead of it now ends at another time.'),
  OccupantLeft: z.object({}).describe('The stay ahead of it is over, and with it the right to renew.'),
  RenewalInvited: Occupant.describe('The occupant is to be invited to renew.'),
  EntryOffered: z.object({ bookingId: z.string() }).describe('It was given an exclusive hold.'),
  EntryPromoted: z.object({}).describe('Its offer was accepted.'),
  EntryVoided: z.object({ reason: VoidReason }).describe('It ended without a booking.'),
  EntryExpired: z.object({}).describe('It, or its offer, ran out of time.'),
};
export type EntryEvent = EventOf<typeof ENTRY_EVENTS>;

export interface Entry extends Readonly<Omit<z.output<typeof ENTRY_EVENTS.EntryJoined>, 'entryId'>> {
  readonly id: string;
  readonly status: (typeof ENTRY_STATUSES)[number];
  readonly joinedAt: number;
  readonly bookingId?: string;
  readonly voidReason?: VoidReason;
  /** The stay that it queued behind. Unlike `occupant`, this outlasts the stay. */
  readonly stayId?: string;
}

export const Entry: StreamType<Entry | null, EntryEvent> = {
  category: 'waitlist',
  initial: null,
  evolve(state, event, at) {
    const entry = state!;
    switch (event.type) {
      case 'EntryJoined': {
        const { entryId, ...joined } = event.data;
        return {
          id: entryId,
          status: 'waiting',
          joinedAt: at,
          stayId: joined.occupant?.bookingId,
          ...joined,
        };
      }
      case 'EntryRequeued':
        return { ...entry, ...event.data };
      case 'OccupantChanged':
        // A stay that now ends much later gets a new invitation when the time comes.
        return {
          ...entry,
          occupant: event.data,
          status: event.data.invitedFrom > at ? 'waiting' : entry.status,
        };
      case 'OccupantLeft':
        return { ...entry, status: 'waiting', occupant: undefined };
      case 'RenewalInvited':
        return { ...entry, status: 'renewal_offered' };
      case 'EntryOffered':
        return { ...entry, status: 'offered', bookingId: event.data.bookingId };
      case 'EntryPromoted':
        return { ...entry, status: 'promoted' };
      case 'EntryVoided':
        return { ...entry, status: 'voided', voidReason: event.data.reason };
      case 'EntryExpired':
        return { ...entry, status: 'expired' };
      default:
        return unknownEvent(event);
    }
  },
};

export const isWaiting = ({ status }: Entry) => status === 'waiting' || status === 'renewal_offered';

export const isOpen = (entry: Entry) => isWaiting(entry) || entry.status === 'offered';

export const recordEntry = (context: DecisionContext, { id }: Pick<Entry, 'id'>, event: EntryEvent) =>
  context.record(Entry, id, event)!;

/** The open entries for any of these resources, first in line first. */
export function entriesOn(
  context: DecisionContext,
  resourceIds: readonly string[],
  matters: (waiter: Resource['queue'][number]) => boolean = () => true,
): Entry[] {
  const waiters = resourceIds.flatMap((id) => context.read(Resource, id).queue.filter(matters));
  const ids = new Set(waiters.sort((a, b) => a.place - b.place).map(({ entryId }) => entryId));
  return context.readAll(Entry, [...ids]) as Entry[];
}

type Ending = Extract<EntryEvent, { type: 'EntryPromoted' | 'EntryVoided' | 'EntryExpired' }>;

export function leaveQueues(context: DecisionContext, { id: entryId, resourceIds }: Entry) {
  for (const id of resourceIds) context.record(Resource, id, { type: 'QueueLeft', data: { entryId } });
}

export function endEntry(context: DecisionContext, entry: Entry, ending: Ending): Entry {
  const ended = recordEntry(context, entry, ending);
  leaveQueues(context, entry);
  return ended;
}

export const voidEntry = (context: DecisionContext, entry: Entry, reason: VoidReason) =>
  endEntry(context, entry, { type: 'EntryVoided', data: { reason } });
