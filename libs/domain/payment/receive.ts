/** Money that arrives either pays for what it was asked for, or goes back. There is no third way. */
import { type Caller, CUSTOMER, SYSTEM } from '../access/caller.js';
import {
  balanceOf,
  type Booking,
  dueUpFront,
  effectiveStatus,
  hasBegun,
  isCommitted,
  isTentative,
} from '../booking/booking.js';
import { findRoom } from '../booking/claiming.js';
import { guard } from '../booking/guard.js';
import { requireTimeNotLost, whyTimeIsLost } from '../booking/lost-time.js';
import { confirm, expire, finish, revive } from '../booking/transitions.js';
import { bookingFor, nextPaymentId, readBooking, recordPayment } from '../cart/cart.js';
import { cartIdOf } from '../ids.js';
import type { Ledger } from '../ledger.js';
import { moneyInWords } from '../money/money.js';
import { Offering } from '../offering/offering.js';
import { invalid, Refusal } from '../refusal.js';
import { canTakeBalance, paymentInFlight, paymentInFlightFor } from './checkout.js';
import type { PaymentReceived, Unapplied } from './payment-events.js';
import { isInFlight, type Payment } from './payment.js';
import { requestRefund } from './refunds.js';
import { inProportion } from './shares.js';

export type Arrival = Required<Pick<PaymentReceived, 'intentId' | 'amount' | 'currency'>> &
  Pick<PaymentReceived, 'savedMethod'>;

/**
 * `request` is the payment that the intent claims to be for. If applying the money would throw, it
 * is still recorded and sent back, and the error is returned for the caller to report.
 */
export function receive(ledger: Ledger, request: Payment, arrival: Arrival): unknown {
  const unapplied = whyUnapplied(ledger, request, arrival);
  try {
    ledger.rehearse((rehearsal) => take(rehearsal, request, arrival, unapplied));
  } catch (error) {
    const isFault = !(error instanceof Refusal);
    take(ledger, request, arrival, isFault ? 'internal_error' : 'too_late');
    return isFault ? error : undefined;
  }
  return take(ledger, request, arrival, unapplied);
}

function take(ledger: Ledger, request: Payment, arrival: Arrival, unapplied?: Unapplied) {
  const { intentId, amount, currency } = arrival;
  const isAskedFor = request.intentId === intentId;
  const payment = recordPayment(ledger, {
    type: 'PaymentReceived',
    data: {
      paymentId: isAskedFor ? request.id : nextPaymentId(ledger, cartIdOf(request.id)),
      intentId,
      amount,
      currency,
      // Money in another currency is no part of any booking's account.
      shares: inProportion({ amount: currency === request.currency ? amount : 0, currency }, request.shares),
      savedMethod: request.saveMethod && !unapplied ? arrival.savedMethod : undefined,
      unapplied,
    },
  });
  if (unapplied) requestRefund(ledger, payment, { amount, shares: payment.shares, cause: 'unapplied' });
  else apply(ledger, request);
}

function whyUnapplied(
  ledger: Ledger,
  request: Payment,
  { intentId, amount, currency }: Arrival,
): Unapplied | undefined {
  if (amount !== request.amount || currency !== request.currency) return 'wrong_amount';
  if (intentId !== request.intentId) return 'duplicate';
  if (!isInFlight(request) || !isStillOwed(ledger, request)) return 'booking_changed';
  const bookings = bookingsOf(ledger, request);
  if (bookings.some((each) => isTentative(each) && whyTimeIsLost(ledger, each))) return 'too_late';
  return request.manualCapture && !bookings.every(({ approvedAt }) => approvedAt)
    ? 'booking_changed'
    : undefined;
}

export const bookingsOf = (ledger: Ledger, { shares }: Payment) =>
  shares.map(({ bookingId }) => readBooking(ledger, bookingId));

/** Whether the bookings still call for this payment. An expired one does: it may yet be revived. */
export function isStillOwed(ledger: Ledger, request: Payment) {
  return bookingsOf(ledger, request).every((booking) =>
    request.purpose === 'checkout'
      ? isTentative(booking) || booking.status === 'expired'
      : canTakeBalance(booking) && request.amount <= balanceOf(booking),
  );
}

function apply(ledger: Ledger, request: Payment) {
  if (request.purpose === 'checkout') confirmAll(ledger, request);
  for (const booking of bookingsOf(ledger, request)) completeIfPaid(ledger, booking);
}

/** The whole cart is confirmed, or none of it. */
function confirmAll(ledger: Ledger, request: Payment) {
  for (const booking of bookingsOf(ledger, request).filter(isTentative)) {
    if (effectiveStatus(booking, ledger.now) === 'expired') expire(ledger, booking);
    else confirm(ledger, booking, 'paid');
  }
  for (const booking of bookingsOf(ledger, request).filter(({ status }) => status === 'expired')) {
    const { offeringId, customerId, time, quantity } = booking;
    const wish = { caller: CUSTOMER, customerId, time, quantity };
    revive(ledger, booking, findRoom(ledger, ledger.read(Offering, offeringId)!, wish));
  }
}

function completeIfPaid(ledger: Ledger, booking: Booking): Booking {
  const done = isCommitted(booking) && hasBegun(booking, ledger.now) && !balanceOf(booking);
  return done && booking.terms.completeWhenPaid ? finish(ledger, booking, 'complete') : booking;
}

export interface Cash {
  readonly amount?: number;
  readonly currency?: string;
  readonly reference?: string;
}

/** Cash for a hold must confirm it, or the hold could lapse with the money still in the till. */
export function takeCash(ledger: Ledger, caller: Caller, id: string, cash: Cash): Booking {
  const booking = bookingFor(ledger, caller, id);
  const isHold = !canTakeBalance(booking);
  if (isHold) {
    guard('confirm', { ...booking, account: undefined }, SYSTEM, ledger.now);
    requireTimeNotLost(ledger, booking);
  }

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
  if (paymentInFlightFor(ledger, id)) throw paymentInFlight();

  const paymentId = nextPaymentId(ledger, cartIdOf(id));
  const shares = [{ bookingId: id, amount }];
  recordPayment(ledger, {
    type: 'PaymentReceived',
    data: { paymentId, amount, currency, shares, reference },
  });
  const paid = readBooking(ledger, id);
  return completeIfPaid(ledger, isHold ? confirm(ledger, paid, 'paid') : paid);
}
