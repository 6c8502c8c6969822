import { z } from 'zod';
import type { Booking } from '../booking/booking.js';
import { bookingFor, readBooking, recordBooking } from '../cart/cart.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Refusal } from '../refusal.js';
import type { BookingDecision } from '../selling/actions.js';
import type { EventOf } from '../values.js';
import { Entry } from '../waitlist/entry.js';

const Issued = z.object({
  bookingId: z.string(),
  generation: z.int(),
  addressSince: z.int().optional().describe('When the address to which it was sent was saved.'),
});

const IssuedForEntry = z.object({ entryId: z.string(), addressSince: Issued.shape.addressSince.unwrap() });

export const GUEST_LINK_EVENTS = {
  GuestLinkIssued: Issued.describe("A guest link was made. The stream is named after its token's SHA-256."),
  EntryLinkIssued: IssuedForEntry.describe('A guest link to a waitlist entry was made.'),
};

export type GuestLink = Required<z.output<typeof Issued>> | z.output<typeof IssuedForEntry>;
export type GuestLinkEvent = EventOf<typeof GUEST_LINK_EVENTS>;

export const GuestLink: StreamType<GuestLink | null, GuestLinkEvent> = {
  category: 'guestlink',
  initial: null,
  // A link that names no address went to the one that its customer had when it was made.
  evolve: (_, { data }, at) => ({ addressSince: at, ...data }),
};

const generationOf = ({ guestLinkGeneration = 0 }: Booking) => guestLinkGeneration;

/** One more link to a booking. It revokes none, so a message that goes out twice has two that work. */
export function issueGuestLink(
  context: DecisionContext,
  bookingId: string,
  hash: string,
  addressSince: number,
) {
  if (context.readNew(GuestLink, hash)) return;
  const generation = generationOf(readBooking(context, bookingId));
  context.record(GuestLink, hash, { type: 'GuestLinkIssued', data: { bookingId, generation, addressSince } });
}

export function issueEntryLink(
  context: DecisionContext,
  entryId: string,
  hash: string,
  addressSince: number,
) {
  if (context.readNew(GuestLink, hash)) return;
  context.record(GuestLink, hash, { type: 'EntryLinkIssued', data: { entryId, addressSince } });
}

/** A link to a waitlist entry also opens the booking that the entry is offered. */
export interface Opened {
  readonly bookingId?: string;
  readonly entryId?: string;
}

/**
 * What a link opens, while it works. It ends when a new one is asked for, when its booking is handed over, when its
 * customer's address changes, and when they are erased.
 */
export function openedBy(context: DecisionContext, link: GuestLink): Opened | undefined {
  const entry = 'entryId' in link ? context.read(Entry, link.entryId)! : undefined;
  const { bookingId, generation } = 'entryId' in link ? { bookingId: entry!.bookingId, generation: 0 } : link;
  const booking = bookingId === undefined ? undefined : readBooking(context, bookingId);
  if (booking && generationOf(booking) !== generation) return undefined;
  const changedAt = context.read(Customer, (booking ?? entry!).customerId).addressSince ?? 0;
  return changedAt <= link.addressSince ? { bookingId, entryId: entry?.id } : undefined;
}

export const reissueGuestLink: BookingDecision = (context, caller, bookingId) => {
  const { status, entryId } = bookingFor(context, caller, bookingId);
  if (status === 'held' && !entryId)
    throw new Refusal('invalid_transition', 'A hold has no guest link. Confirm it first.', {
      bookingId,
      bookingStatus: status,
    });
  return recordBooking(context, { type: 'GuestLinkReissued', data: { bookingId } });
};
