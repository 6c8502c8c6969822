import { z } from 'zod';
import type { Booking } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { bookingFor, readBooking, recordBooking } from '../cart/cart.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Refusal } from '../refusal.js';
import { type BookingDecision, cancelBooking } from '../selling/actions.js';
import type { EventOf } from '../values.js';
import { refundToGuest } from './guest-payment.js';

const Issued = z.object({
  bookingId: z.string(),
  generation: z.int(),
  addressSince: z.int().optional().describe('When the address to which it was sent was saved.'),
});

export const GUEST_LINK_EVENTS = {
  GuestLinkIssued: Issued.describe("A guest link was made. The stream is named after its token's SHA-256."),
};

export type GuestLink = Required<z.output<typeof Issued>>;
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

/** A link ends when a new one is asked for, when its customer's address changes, and when they are erased. */
export function isLive(context: DecisionContext, { bookingId, generation, addressSince }: GuestLink) {
  const booking = readBooking(context, bookingId);
  const changedAt = context.read(Customer, booking.customerId).addressSince ?? 0;
  return generationOf(booking) === generation && changedAt <= addressSince;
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

/** What the guest was told that cancelling would give back, and what it would keep. */
export interface CancellationShown {
  readonly expectedRefund?: number;
  readonly expectedFee?: number;
}

/** Between seeing the amounts and pressing the button, a refund tier may end, or the guest may pay in another tab. */
export const cancelAsGuest: BookingDecision<CancellationShown & { reason?: string }> = (
  context,
  caller,
  id,
  { reason, expectedRefund = 0, expectedFee = Infinity },
) => {
  const booking = readBooking(context, id);
  const refund = refundToGuest(context, booking);
  const cancelled = cancelBooking(context, caller, id, { reason });
  const isWorse = refund < expectedRefund || cancellationFee(booking, context.now) > expectedFee;
  if (booking.status !== 'cancelled' && isWorse) {
    throw new Refusal(
      'invalid_transition',
      'Cancelling now gives back less, or costs more, than was shown, so nothing was cancelled. Read the booking again.',
    );
  }
  return cancelled;
};
