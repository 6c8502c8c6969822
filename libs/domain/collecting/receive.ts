/** Money that arrives either pays for what it was asked for, or goes back. There is no third way. */
import { CUSTOMER, type Principal, SYSTEM } from '../access/principal.js';
import {
  balanceOf,
  type Booking,
  canTakeBalance,
  dueUpFront,
  effectiveStatus,
  hasBegun,
  isCommitted,
  isTentative,
} from '../booking/booking.js';
import { guard } from '../booking/guard.js';
import { requireTimeNotLost, whyTimeIsLost } from '../booking/lost-time.js';
import { bookingFor, cartOf, currencyOf, nextPaymentId, readBooking, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { moneyInWords } from '../money/money.js';
import { Offering } from '../offering/offering.js';
import type { PaymentReceived, Share, Unapplied } from '../payment/payment-events.js';
import { isInFlight, type Payment, totalOf } from '../payment/payment.js';
import { inProportion } from '../payment/shares.js';
import { requestRefund } from '../refunding/refunds.js';
import { invalid, Refusal } from '../refusal.js';
import { findRoom } from '../selling/claiming.js';
import { bookingsWithCode } from '../selling/discounts.js';
import { requireFreeUse } from '../selling/promo-codes.js';
import { confirm, expire, finish, revive } from '../selling/transitions.js';
import { paymentInFlight, paymentInFlightFor } from './checkout.js';
import { isTooLateForMove, makeHeldMove } from './paid-move.js';

export type Arrival = Required<Pick<PaymentReceived, 'intentId' | 'amount' | 'currency'>> &
  Pick<PaymentReceived, 'savedMethod'>;

/**
 * `request` is the payment that the intent claims to be for. If applying the money would throw, it
 * is still recorded and sent back, and the error is returned for the caller to report.
 */
export function receive(context: DecisionContext, request: Payment, arrival: Arrival): unknown {
  const unapplied = whyUnapplied(context, request, arrival);
  try {
    context.rehearse((rehearsal) => take(rehearsal, request, arrival, unapplied));
  } catch (error) {
    const isFault = !(error instanceof Refusal);
    take(context, request, arrival, isFault ? 'internal_error' : 'too_late');
    return isFault ? error : undefined;
  }
  return take(context, request, arrival, unapplied);
}

function take(context: DecisionContext, request: Payment, arrival: Arrival, unapplied?: Unapplied) {
  const { intentId, amount, currency } = arrival;
  const isAskedFor = request.intentId === intentId;
  if (request.purpose === 'move' && !unapplied) makeHeldMove(context, bookingsOf(context, request)[0]!);
  const payment = recordPayment(context, {
    type: 'PaymentReceived',
    data: {
      paymentId: isAskedFor ? request.id : nextPaymentId(context, cartIdOf(request.id)),
      tender: 'stripe',
      intentId,
      amount,
      currency,
      // Money in another currency is no part of any booking's account.
      shares: inProportion({ amount: currency === request.currency ? amount : 0, currency }, request.shares),
      savedMethod: request.saveMethod && !unapplied ? arrival.savedMethod : undefined,
      unapplied,
    },
  });
  if (unapplied) requestRefund(context, payment, { amount, shares: payment.shares, cause: 'unapplied' });
  else apply(context, request);
}

function whyUnapplied(
  context: DecisionContext,
  request: Payment,
  { intentId, amount, currency }: Arrival,
): Unapplied | undefined {
  if (amount !== request.amount || currency !== request.currency) return 'wrong_amount';
  if (intentId !== request.intentId) return 'duplicate';
  if (request.purpose === 'move' && isTooLateForMove(context, bookingsOf(context, request)[0]!, request))
    return 'too_late';
  if (!isInFlight(request) || !isStillOwed(context, request)) return 'booking_changed';
  const bookings = bookingsOf(context, request);
  if (bookings.some((each) => isTentative(each) && whyTimeIsLost(context, each))) return 'too_late';
  return request.manualCapture && !bookings.every(({ approvedAt }) => approvedAt)
    ? 'booking_changed'
    : undefined;
}

export const bookingsOf = (context: DecisionContext, { shares }: Payment) =>
  shares.map(({ bookingId }) => readBooking(context, bookingId));

/** Whether the bookings still call for this payment. An expired one does: it may yet be revived. */
export function isStillOwed(context: DecisionContext, request: Payment) {
  return bookingsOf(context, request).every((booking) => {
    if (request.purpose === 'checkout') return isTentative(booking) || booking.status === 'expired';
    if (request.purpose === 'move') return booking.heldMove?.awaits === request.id;
    return canTakeBalance(booking) && request.amount <= balanceOf(booking);
  });
}

function apply(context: DecisionContext, request: Payment) {
  if (request.purpose === 'checkout') confirmAll(context, request);
  for (const booking of bookingsOf(context, request)) completeIfPaid(context, booking);
}

/** The whole cart is confirmed, or none of it. */
function confirmAll(context: DecisionContext, request: Payment) {
  for (const booking of bookingsOf(context, request).filter(isTentative)) {
    if (effectiveStatus(booking, context.now) === 'expired') expire(context, booking);
    else confirm(context, booking, 'paid');
  }
  for (const booking of bookingsOf(context, request).filter(({ status }) => status === 'expired')) {
    const { offeringId, customerId, time, quantity, claims: former, overridden } = booking;
    const claimRequest = {
      caller: CUSTOMER,
      customerId,
      time,
      quantity,
      former,
      passOver: overridden?.rules,
    };
    const { promo } = booking;
    if (promo && !bookingsWithCode(context, booking.id, promo.code).length)
      requireFreeUse(context, promo, customerId);
    const claims = findRoom(context, context.read(Offering, offeringId)!, claimRequest);
    // Staff allowed the time that was closed then, and no more.
    if (overridden) requireTimeNotLost(context, { ...booking, claims });
    revive(context, booking, claims);
  }
}

function completeIfPaid(context: DecisionContext, booking: Booking): Booking {
  const done = isCommitted(booking) && hasBegun(booking, context.now) && !balanceOf(booking);
  return done && booking.terms.completeWhenPaid ? finish(context, booking, 'complete') : booking;
}

export interface Cash {
  readonly amount?: number;
  readonly currency?: string;
  readonly reference?: string;
}

/** Cash for a hold must confirm it, or the hold could lapse with the money still in the till. */
export function takeCash(context: DecisionContext, caller: Principal, id: string, cash: Cash): Booking {
  const booking = bookingFor(context, caller, id);
  const isHold = !canTakeBalance(booking);
  requireMayTakeCash(context, booking);
  const owed = balanceOf(booking);
  if (!owed) throw new Refusal('nothing_due', 'Nothing is owed on the booking.');
  const { currency } = booking.terms.price!;
  const { amount = owed, reference } = cash;
  if ((cash.currency ?? currency) !== currency) throw invalid('currency', `The booking is in ${currency}`);
  if (amount > owed) {
    const due = { amount: owed, currency };
    const { code, message, details } = invalid('amount', `Only ${moneyInWords(due)} is owed`);
    throw new Refusal(code, message, { ...details, due });
  }
  if (isHold && amount < dueUpFront(booking)) {
    const due = { amount: dueUpFront(booking), currency };
    throw new Refusal('payment_required', `At least ${moneyInWords(due)} is needed to confirm the booking.`, {
      due,
    });
  }
  recordCash(context, [{ bookingId: id, amount }], currency, reference);
  return readBooking(context, id);
}

/** One payment of all that some bookings of a cart owe. An amount only guards against that having changed. */
export function takeCashInFull(context: DecisionContext, bookings: Booking[], cash: Cash) {
  for (const booking of bookings) requireMayTakeCash(context, booking);
  const shares = bookings.map((each) => ({ bookingId: each.id, amount: balanceOf(each) }));
  if (!totalOf(shares)) throw new Refusal('nothing_due', 'Nothing is owed on the bookings.');
  const due = { amount: totalOf(shares), currency: currencyOf(cartOf(context, bookings[0]!.id))! };
  if ((cash.currency ?? due.currency) !== due.currency)
    throw invalid('currency', `The bookings are in ${due.currency}`);
  if ((cash.amount ?? due.amount) !== due.amount)
    throw new Refusal('amount_changed', `${moneyInWords(due)} is owed, and must be paid in full.`, { due });
  recordCash(context, shares, due.currency, cash.reference);
}

function requireMayTakeCash(context: DecisionContext, booking: Booking) {
  if (canTakeBalance(booking)) return;
  guard('confirm', { ...booking, account: undefined }, SYSTEM, context.now);
  requireTimeNotLost(context, booking);
}

function recordCash(context: DecisionContext, shares: Share[], currency: string, reference?: string) {
  if (shares.some(({ bookingId }) => paymentInFlightFor(context, bookingId))) throw paymentInFlight();
  const paymentId = nextPaymentId(context, cartIdOf(shares[0]!.bookingId));
  const payment = recordPayment(context, {
    type: 'PaymentReceived',
    data: { paymentId, tender: 'cash', amount: totalOf(shares), currency, shares, reference },
  });
  for (const paid of bookingsOf(context, payment))
    completeIfPaid(context, isTentative(paid) ? confirm(context, paid, 'paid') : paid);
}
