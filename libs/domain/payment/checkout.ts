/** Asking for money. These record the intention; the PaymentIntent is made afterwards, from the log. */
import type { Caller } from '../access/caller.js';
import { requireTerms } from '../booking/actions.js';
import { balanceOf, type Booking, dueUpFront, isCommitted, isLiveHold, stands } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { requireTimeNotLost } from '../booking/lost-time.js';
import { confirm, extendTo, submit } from '../booking/transitions.js';
import {
  bookingFor,
  cartFor,
  cartOf,
  currencyOf,
  lockOf,
  nextPaymentId,
  readBooking,
  recordPayment,
} from '../cart/cart.js';
import { cartIdOf } from '../ids.js';
import type { Ledger } from '../ledger.js';
import { type Money, moneyInWords } from '../money/money.js';
import { Refusal } from '../refusal.js';
import { MINUTE } from '../time.js';
import type { PaymentRequested } from './payment-events.js';
import { isFor, isInFlight, type Payment, totalOf } from './payment.js';
import { isTooNearForDebit } from './slow-banks.js';

export const PAYMENT_WINDOW_MS = 45 * MINUTE;
const MAX_PAYMENTS_PER_CART = 500;

/** The refusal, if an amount cannot be taken online. */
export type OnlineCheck = (money: Money) => Refusal | undefined;

/** The payment to make, or none if nothing is due. */
export interface Ask {
  readonly payment?: Payment;
  readonly currency?: string;
}

export function checkOut(
  ledger: Ledger,
  caller: Caller,
  cartId: string,
  { acceptTerms, check }: { acceptTerms?: boolean; check: OnlineCheck },
): Ask {
  const cart = cartFor(ledger, caller, cartId);
  const currency = currencyOf(cart);
  const holds = cart.bookings.filter((booking) => isLiveHold(booking, ledger.now));
  for (const booking of holds) requireTimeNotLost(ledger, booking);
  const lock = lockOf(cart);
  if (lock) {
    if (lock.shares.some(({ bookingId }) => readBooking(ledger, bookingId).status === 'cancelled')) {
      throw refusalOf('cart_locked');
    }
    if (cart.bookings.some((booking) => isFor(lock, booking.id) && stands(booking, ledger.now)))
      return { payment: lock };
    throw refusalOf('cart_locked');
  }
  if (!holds.length) {
    const latest = cart.bookings.findLast(({ status }) => status !== 'cancelled');
    if (!latest) throw new Refusal('nothing_due', 'The cart has no live hold.');
    if (!stands(latest, ledger.now)) throw refusalOf('hold_expired');
    return { currency };
  }

  for (const booking of holds) requireTerms(booking, acceptTerms);
  const shares = holds.map((booking) => ({ bookingId: booking.id, amount: dueUpFront(booking) }));
  if (!totalOf(shares)) {
    for (const booking of holds) {
      if (booking.terms.approval) submit(ledger, booking);
      else confirm(ledger, booking, 'nothing_due');
    }
    return { currency };
  }

  // Only the first checkout extends a hold, or checking out again and again would keep it for ever.
  for (const booking of holds) {
    if (!booking.account?.firstCheckoutAt) extendTo(ledger, booking, ledger.now + PAYMENT_WINDOW_MS);
  }
  const chargesBalance = (booking: Booking) =>
    booking.terms.deposit?.chargeBalanceDaysBefore !== undefined &&
    !check({ amount: balanceOf(booking) - dueUpFront(booking), currency: currency! });
  return request(ledger, cartId, check, {
    purpose: 'checkout',
    currency: currency!,
    shares,
    manualCapture: holds.some(({ terms }) => terms.approval),
    saveMethod: holds.some(chargesBalance),
  });
}

export const canTakeBalance = (booking: Booking) => isCommitted(booking) || booking.status === 'completed';

export function askForBalance(
  ledger: Ledger,
  caller: Caller,
  id: string,
  { check, expectedAmount }: { check: OnlineCheck; expectedAmount?: number },
): Ask {
  const booking = bookingFor(ledger, caller, id);
  if (!canTakeBalance(booking)) throw refusalOf('invalid_transition');
  const amount = balanceOf(booking);
  const currency = booking.terms.price?.currency;
  if (!amount || !currency) return { currency };

  if (expectedAmount !== undefined && expectedAmount !== amount) {
    const due = { amount, currency };
    throw new Refusal('amount_changed', `The balance has changed, and is ${moneyInWords(due)}.`, { due });
  }

  const open = paymentInFlightFor(ledger, id);
  if (open?.purpose === 'balance' && open.amount === amount) return { payment: open };
  if (open) throw paymentInFlight();
  return request(ledger, cartIdOf(id), check, {
    purpose: 'balance',
    currency,
    shares: [{ bookingId: id, amount }],
  });
}

export const paymentInFlightFor = (ledger: Ledger, bookingId: string) =>
  cartOf(ledger, bookingId).payments.find((payment) => isInFlight(payment) && isFor(payment, bookingId));

export const paymentInFlight = () =>
  new Refusal('payment_in_flight', 'An online payment for the booking may still succeed.');

function request(
  ledger: Ledger,
  cartId: string,
  check: OnlineCheck,
  asked: Omit<PaymentRequested, 'paymentId' | 'amount'>,
) {
  const amount = totalOf(asked.shares);
  const refusal = check({ amount, currency: asked.currency });
  if (refusal) throw refusal;
  if (cartOf(ledger, cartId).payments.length >= MAX_PAYMENTS_PER_CART) {
    throw new Refusal('cart_full', `A cart has at most ${MAX_PAYMENTS_PER_CART} payments.`);
  }
  const noSlowMethods = asked.shares.some(({ bookingId }) =>
    isTooNearForDebit(readBooking(ledger, bookingId), ledger.now),
  );
  const data = { paymentId: nextPaymentId(ledger, cartId), amount, noSlowMethods, ...asked };
  return { payment: recordPayment(ledger, { type: 'PaymentRequested', data }) };
}
