/** What callers ask of a booking's status: a guard, then a transition. */
import { CUSTOMER, grantOf, may, type Principal } from '../access/principal.js';
import type { Cancellation } from '../booking/booking-events.js';
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { guard, mayAsk, ticketIsUsed } from '../booking/guard.js';
import { isAnyoneIn } from '../booking/issued-tickets.js';
import { type Action, hasTakenEffect } from '../booking/lifecycle.js';
import { requireTimeNotLost } from '../booking/lost-time.js';
import { bookingFor, cartOf, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { promisedRefunds, shareOf } from '../payment/payment.js';
import { refundBooking } from '../refunding/refunds.js';
import { forbidden, Refusal } from '../refusal.js';
import { DAY, iso, SECOND } from '../time.js';
import { sum } from '../values.js';
import { countsAsCustomer, isFreeToCancel, requireMayGiveAllBack } from './by-policy.js';
import { offeringOf } from './claiming.js';
import { latestRefreshOf } from './place-hold.js';
import { followCart, requireOwnDiscount } from './promo-codes.js';
import { approve, cancel, confirmUnpaid, extendTo, finish, start, submit } from './transitions.js';

export const MAX_EXTENSION_MS = 30 * DAY;

export type BookingDecision<Input = object> = (
  context: DecisionContext,
  caller: Principal,
  id: string,
  input: Input,
) => Booking;

export const SELLS_THE_TIME = new Set<Action>(['confirm', 'submit', 'approve']);

/** Repeating an action that has already taken effect succeeds, and writes nothing. */
export function action<Input = object>(
  name: Action,
  apply: (context: DecisionContext, booking: Booking, input: Input, caller: Principal) => Booking,
  /**
   * Whether this request is a repeat, where the status cannot tell: a `completed` booking may not have been ended
   * early.
   */
  wasDone: (context: DecisionContext, booking: Booking, input: Input) => boolean = () => true,
): BookingDecision<Input> {
  return (context, caller, id, input) => {
    if (bookingFor(context, caller, id).promo && SELLS_THE_TIME.has(name)) followCart(context, id);
    const booking = readBooking(context, id);
    if (mayAsk(caller, name) && hasTakenEffect(name, booking.status) && wasDone(context, booking, input))
      return booking;
    if (SELLS_THE_TIME.has(name) && isTentative(booking) && isActive(booking, context.now))
      requireTimeNotLost(context, booking);
    guard(name, booking, caller, context.now);
    return apply(context, booking, input, caller);
  };
}

/** Without pay-later, staff are refused just as a customer would be. */
function payingLater<Input extends { payLater?: boolean }>(
  name: 'confirm' | 'submit',
  apply: (context: DecisionContext, booking: Booking, input: Input) => Booking,
): BookingDecision<Input> {
  const decide = action(name, apply);
  return (context, caller, id, input) => {
    if (input.payLater && !may(caller, 'bookings.manage'))
      throw forbidden(`Only staff can ${name} as pay-later.`);
    bookingFor(context, caller, id);
    return decide(context, input.payLater || !mayAsk(caller, name) ? caller : CUSTOMER, id, input);
  };
}

export const confirmBooking = payingLater('confirm', (context, booking, { payLater }) => {
  if (!payLater) requireOwnDiscount(context, booking);
  return confirmUnpaid(context, booking);
});

const latestExtension = (booking: Booking, caller: Principal, now: number) =>
  may(caller, 'bookings.manage') ? now + MAX_EXTENSION_MS : latestRefreshOf(booking);

export const isFullyExtended = (booking: Booking, caller: Principal, now: number) =>
  booking.expiresAt! >= latestExtension(booking, caller, now);

export const extendBooking = action<{ seconds?: number }>(
  'extend',
  (context, booking, { seconds }, caller) => {
    if (isFullyExtended(booking, caller, context.now)) {
      throw new Refusal('extension_limit_reached', 'The hold already lasts as long as it can be made to.', {
        expiresAt: iso(booking.expiresAt!),
      });
    }
    const wanted = booking.expiresAt! + (seconds ?? offeringOf(context, booking).holdSeconds) * SECOND;
    return extendTo(context, booking, Math.min(wanted, latestExtension(booking, caller, context.now)));
  },
);

export const cancelledBy = ({ role }: Principal): Cancellation['by'] => grantOf(role).actsAs;

export const cancelBooking = action<{ reason?: string; asCustomer?: boolean }>(
  'cancel',
  (context, booking, { reason, asCustomer }, caller) => {
    const isCustomers = isFreeToCancel(booking) ? asCustomer : countsAsCustomer(caller, asCustomer);
    const by = isCustomers ? 'customer' : cancelledBy(caller);
    if (asCustomer && isAnyoneIn(booking)) throw ticketIsUsed();
    if (!isCustomers) requireMayGiveAllBack(caller, booking, context.now);
    return cancel(context, booking, { by, cause: 'requested', reason });
  },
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
  (context, booking, { acceptTerms }) => {
    requireTerms(booking, acceptTerms);
    return submit(context, booking);
  },
);

export const approveBooking = action('approve', approve, (_, { approvedAt }) => approvedAt !== undefined);

export const declineBooking = action<{ reason?: string }>('decline', (context, booking, { reason }, caller) =>
  cancel(context, booking, { by: cancelledBy(caller), cause: 'declined', reason }),
);

export const startBooking = action('start', start);

export const completeBooking = action('complete', (context, booking) => finish(context, booking, 'complete'));

export const markNoShow = action('no-show', (context, booking) => finish(context, booking, 'no-show'));

export const endEarly = action<{ refundAmount?: number }>(
  'end-early',
  (context, booking, { refundAmount = 0 }, caller) => {
    if (refundAmount && !may(caller, 'payments.refund'))
      throw forbidden('Your role cannot choose a refund. End it without one, and ask an admin.');
    finish(context, booking.status === 'confirmed' ? start(context, booking) : booking, 'end-early');
    refundBooking(context, booking.id, refundAmount, 'ended_early');
    return readBooking(context, booking.id);
  },
  (context, { id, endedEarly = false }, { refundAmount = 0 }) => {
    const refunds = cartOf(context, id).payments.flatMap(promisedRefunds);
    const given = refunds.filter(({ cause }) => cause === 'ended_early').map((each) => shareOf(each, id));
    return endedEarly && (!refundAmount || refundAmount === sum(given));
  },
);
