import { z } from 'zod';
import type { Ledger, StreamType } from '../ledger.js';
import { Time } from '../offering/timing.js';
import { Resource } from '../resource/resource.js';
import { Instant } from '../time.js';
import { type EventOf, Sealed, unknownEvent } from '../values.js';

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
      time: Time,
      timeZone: z.string(),
      quantity: z.int(),
      resourceIds: z.array(z.string()),
      place: z.int().describe('Lower is served first.'),
      expiresAt: Instant,
      message: Sealed.optional(),
      occupant: Occupant.optional(),
    })
    .describe('A customer joined the waitlist.'),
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
  /** It waited for a stay to end, which may be the very instant at which it starts. */
  readonly followsOccupant?: true;
}

export const Entry: StreamType<Entry | null, EntryEvent> = {
  category: 'waitlist',
  initial: null,
  evolve(state, event, at) {
    const entry = state!;
    switch (event.type) {
      case 'EntryJoined': {
        const { entryId, ...joined } = event.data;
        return { id: entryId, status: 'waiting', joinedAt: at, ...joined };
      }
      case 'OccupantChanged':
        return { ...entry, occupant: event.data };
      case 'OccupantLeft':
        return { ...entry, status: 'waiting', occupant: undefined, followsOccupant: true };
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

export const recordEntry = (ledger: Ledger, { id }: Pick<Entry, 'id'>, event: EntryEvent) =>
  ledger.record(Entry, id, event)!;

/** The open entries for any of these resources, first in line first. */
export function entriesOn(
  ledger: Ledger,
  resourceIds: readonly string[],
  matters: (waiter: Resource['queue'][number]) => boolean = () => true,
): Entry[] {
  const waiters = resourceIds.flatMap((id) => ledger.read(Resource, id).queue.filter(matters));
  const ids = new Set(waiters.sort((a, b) => a.place - b.place).map(({ entryId }) => entryId));
  // An entry that is not at hand yet reads as null. Passing over it lets all of them load at once.
  return [...ids].flatMap((id) => ledger.read(Entry, id) ?? []);
}

type Ending = Extract<EntryEvent, { type: 'EntryPromoted' | 'EntryVoided' | 'EntryExpired' }>;

export function endEntry(ledger: Ledger, entry: Entry, ending: Ending): Entry {
  const ended = recordEntry(ledger, entry, ending);
  for (const id of entry.resourceIds)
    ledger.record(Resource, id, { type: 'QueueLeft', data: { entryId: entry.id } });
  return ended;
}

export const voidEntry = (ledger: Ledger, entry: Entry, reason: VoidReason) =>
  endEntry(ledger, entry, { type: 'EntryVoided', data: { reason } });
