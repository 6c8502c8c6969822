/** What callers ask of a booking's status: a guard, then a transition. */
import { type Caller, CUSTOMER, isStaff } from '../access/caller.js';
import { bookingFor, cartOf, readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { promisedRefunds, shareOf } from '../payment/payment.js';
import { refundBooking } from '../payment/refunds.js';
import { forbidden, Refusal } from '../refusal.js';
import { DAY, SECOND } from '../time.js';
import { sum } from '../values.js';
import type { Cancellation } from './booking-events.js';
import { type Booking, isTentative, stands } from './booking.js';
import { offeringOf } from './claiming.js';
import { guard, mayAsk } from './guard.js';
import { type Action, hasTakenEffect } from './lifecycle.js';
import { requireTimeNotLost } from './lost-time.js';
import { latestRefreshOf } from './place-hold.js';
import { approve, cancel, confirmUnpaid, extendTo, finish, start, submit } from './transitions.js';

export const MAX_EXTENSION_MS = 30 * DAY;

export type BookingDecision<Input = object> = (
  ledger: Ledger,
  caller: Caller,
  id: string,
  input: Input,
) => Booking;

export const SELLS_THE_TIME = new Set<Action>(['confirm', 'submit', 'approve']);

/** Repeating an action that has already taken effect succeeds, and writes nothing. */
export function action<Input = object>(
  name: Action,
  apply: (ledger: Ledger, booking: Booking, input: Input, caller: Caller) => Booking,
  /** For an action whose status alone does not show that it was this very request that led there. */
  wasDone: (ledger: Ledger, booking: Booking, input: Input) => boolean = () => true,
): BookingDecision<Input> {
  return (ledger, caller, id, input) => {
    const booking = bookingFor(ledger, caller, id);
    if (mayAsk(caller, name) && hasTakenEffect(name, booking.status) && wasDone(ledger, booking, input))
      return booking;
    if (SELLS_THE_TIME.has(name) && isTentative(booking) && stands(booking, ledger.now))
      requireTimeNotLost(ledger, booking);
    guard(name, booking, caller, ledger.now);
    return apply(ledger, booking, input, caller);
  };
}

/** Without pay-later, staff are refused just as a customer would be. */
function payingLater<Input extends { payLater?: boolean }>(
  name: 'confirm' | 'submit',
  apply: (ledger: Ledger, booking: Booking, input: Input) => Booking,
): BookingDecision<Input> {
  const decide = action(name, apply);
  return (ledger, caller, id, input) => {
    if (input.payLater && !isStaff(caller)) throw forbidden(`Only staff can ${name} as pay-later.`);
    bookingFor(ledger, caller, id);
    return decide(ledger, input.payLater || !mayAsk(caller, name) ? caller : CUSTOMER, id, input);
  };
}

export const confirmBooking = payingLater('confirm', confirmUnpaid);

export const latestExtension = (booking: Booking, caller: Caller, now: number) =>
  isStaff(caller) ? now + MAX_EXTENSION_MS : latestRefreshOf(booking);

export const extendBooking = action<{ seconds?: number }>(
  'extend',
  (ledger, booking, { seconds }, caller) => {
    const wanted = booking.expiresAt! + (seconds ?? offeringOf(ledger, booking).holdSeconds) * SECOND;
    return extendTo(ledger, booking, Math.min(wanted, latestExtension(booking, caller, ledger.now)));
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

export const submitBooking = payingLater<{ acceptTerms?: boolean; payLater?: boolean }>(
  'submit',
  (ledger, booking, { acceptTerms }) => {
    requireTerms(booking, acceptTerms);
    return submit(ledger, booking);
  },
);

export const approveBooking = action('approve', approve, (_, { approvedAt }) => approvedAt !== undefined);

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
  (ledger, { id, endedEarly = false }, { refundAmount = 0 }) => {
    const refunds = cartOf(ledger, id).payments.flatMap(promisedRefunds);
    const given = refunds.filter(({ cause }) => cause === 'ended_early').map((each) => shareOf(each, id));
    return endedEarly && (!refundAmount || refundAmount === sum(given));
  },
);
