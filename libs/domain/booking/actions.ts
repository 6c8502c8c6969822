/** What callers ask of a booking's status: a guard, then a transition. */
import { type Caller, CUSTOMER, isStaff } from '../access/caller.js';
import { bookingFor, readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { Offering } from '../offering/offering.js';
import { refundBooking } from '../payment/refunds.js';
import { forbidden, Refusal } from '../refusal.js';
import { DAY, SECOND } from '../time.js';
import type { Cancellation } from './booking-events.js';
import { type Booking, dueUpFront } from './booking.js';
import { guard, mayAsk } from './guard.js';
import { type Action, hasTakenEffect } from './lifecycle.js';
import { latestRefreshOf } from './place-hold.js';
import { approve, cancel, confirm, extendTo, finish, start, submit } from './transitions.js';

export const MAX_EXTENSION_MS = 30 * DAY;

export type BookingDecision<Input = object> = (
  ledger: Ledger,
  caller: Caller,
  id: string,
  input: Input,
) => Booking;

/** Repeating an action that has already taken effect succeeds, and writes nothing. */
export function action<Input = object>(
  name: Action,
  apply: (ledger: Ledger, booking: Booking, input: Input, caller: Caller) => Booking,
): BookingDecision<Input> {
  return (ledger, caller, id, input) => {
    const booking = bookingFor(ledger, caller, id);
    if (mayAsk(caller, name) && hasTakenEffect(name, booking.status)) return booking;
    guard(name, booking, caller, ledger.now);
    return apply(ledger, booking, input, caller);
  };
}

const confirmOnce = action('confirm', (ledger, booking) =>
  confirm(ledger, booking, dueUpFront(booking) ? 'pay_later' : 'nothing_due'),
);

export const confirmBooking: BookingDecision<{ payLater?: boolean }> = (ledger, caller, id, { payLater }) => {
  if (payLater && !isStaff(caller)) throw forbidden('Only staff can confirm as pay-later.');
  // Without pay-later, staff are refused just as a customer would be.
  const booking = bookingFor(ledger, caller, id);
  if (!payLater && booking.status === 'held') guard('confirm', booking, CUSTOMER, ledger.now);
  return confirmOnce(ledger, caller, id, {});
};

export const extendBooking = action<{ seconds?: number }>(
  'extend',
  (ledger, booking, { seconds }, caller) => {
    // An offer's time is fixed, because others are waiting behind it.
    if (booking.entryId && !isStaff(caller)) return booking;
    const more = seconds ?? ledger.read(Offering, booking.offeringId)!.holdSeconds;
    const latest = isStaff(caller) ? ledger.now + MAX_EXTENSION_MS : latestRefreshOf(booking);
    return extendTo(ledger, booking, Math.min(booking.expiresAt! + more * SECOND, latest));
  },
);

export const cancelledBy = ({ role }: Caller): Cancellation['by'] =>
  role === 'admin' || role === 'owner' || role === 'system' ? role : 'customer';

export const cancelBooking = action<{ reason?: string; asCustomer?: boolean }>(
  'cancel',
  (ledger, booking, { reason, asCustomer }, caller) =>
    cancel(ledger, booking, {
      by: asCustomer ? 'customer' : cancelledBy(caller),
      cause: 'requested',
      reason,
    }),
);

export function requireTerms({ terms: { approval } }: Booking, acceptTerms?: boolean) {
  if (approval?.terms && !acceptTerms) {
    throw new Refusal('terms_not_accepted', 'Send acceptTerms once the customer has accepted them.', {
      terms: approval.terms,
    });
  }
}

export const submitBooking = action<{ acceptTerms?: boolean }>(
  'submit',
  (ledger, booking, { acceptTerms }) => {
    requireTerms(booking, acceptTerms);
    return submit(ledger, booking);
  },
);

export const approveBooking = action('approve', approve);

export const declineBooking = action<{ reason?: string }>('decline', (ledger, booking, { reason }, caller) =>
  cancel(ledger, booking, { by: cancelledBy(caller), cause: 'declined', reason }),
);

export const startBooking = action('start', start);

export const completeBooking = action('complete', (ledger, booking) => finish(ledger, booking, 'complete'));

export const markNoShow = action('no-show', (ledger, booking) => finish(ledger, booking, 'no-show'));

export const endEarly = action<{ refundAmount?: number }>(
  'end-early',
  (ledger, booking, { refundAmount = 0 }) => {
    finish(ledger, booking.status === 'confirmed' ? start(ledger, booking) : booking, 'end-early');
    refundBooking(ledger, booking.id, refundAmount, 'ended_early');
    return readBooking(ledger, booking.id);
  },
);
