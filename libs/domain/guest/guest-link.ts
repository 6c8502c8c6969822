import { z } from 'zod';
import { type BookingDecision, cancelBooking } from '../booking/actions.js';
import type { Booking } from '../booking/booking.js';
import { refundIfCancelled } from '../booking/transitions.js';
import { bookingFor, readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger, StreamType } from '../ledger.js';
import { Refusal } from '../refusal.js';

const Issued = z.object({ bookingId: z.string(), generation: z.int() });

export const GUEST_LINK_EVENTS = {
  GuestLinkIssued: Issued.describe("A guest link was made. The stream is named after its token's SHA-256."),
};

export type GuestLink = z.output<typeof Issued>;

export const GuestLink: StreamType<GuestLink | null, { type: 'GuestLinkIssued'; data: GuestLink }> = {
  category: 'guestlink',
  initial: null,
  evolve: (_, { data }) => data,
};

const generationOf = ({ guestLinkGeneration = 0 }: Booking) => guestLinkGeneration;

/** One more link to a booking. It revokes none, so a message that goes out twice has two that work. */
export function issueGuestLink(ledger: Ledger, bookingId: string, hash: string) {
  if (ledger.readNew(GuestLink, hash)) return;
  const generation = generationOf(readBooking(ledger, bookingId));
  ledger.record(GuestLink, hash, { type: 'GuestLinkIssued', data: { bookingId, generation } });
}

export const isLive = (ledger: Ledger, { bookingId, generation }: GuestLink) =>
  generationOf(readBooking(ledger, bookingId)) === generation;

export const reissueGuestLink: BookingDecision = (ledger, caller, bookingId) => {
  const { status, entryId } = bookingFor(ledger, caller, bookingId);
  if (status === 'held' && !entryId) throw new Refusal('invalid_transition', 'A hold has no guest link.');
  return recordBooking(ledger, { type: 'GuestLinkReissued', data: { bookingId } });
};

/** A refund tier may end between seeing the amount and pressing the button. */
export const cancelAsGuest: BookingDecision<{ reason?: string; expectedRefund?: number }> = (
  ledger,
  caller,
  id,
  { reason, expectedRefund = 0 },
) => {
  const booking = readBooking(ledger, id);
  const cancelled = cancelBooking(ledger, caller, id, { reason });
  if (booking.status !== 'cancelled' && refundIfCancelled(booking, ledger.now) < expectedRefund) {
    throw new Refusal(
      'invalid_transition',
      'The refund is now less than was shown, so nothing was cancelled.',
    );
  }
  return cancelled;
};
