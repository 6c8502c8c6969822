/** Asking for money. These only record that a payment is wanted. Its PaymentIntent is made at Stripe afterwards. */
import type { Principal } from '../access/principal.js';
import {
  balanceOf,
  type Booking,
  canTakeBalance,
  dueUpFront,
  isActive,
  isLiveHold,
} from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { requireTimeNotLost } from '../booking/lost-time.js';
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
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { type Money, moneyInWords } from '../money/money.js';
import type { PaymentRequested } from '../payment/payment-events.js';
import { isFor, isInFlight, type Payment, totalOf } from '../payment/payment.js';
import { requireAnswers } from '../questions/required.js';
import { Refusal } from '../refusal.js';
import { requireTerms } from '../selling/actions.js';
import { followCart } from '../selling/promo-codes.js';
import { confirmUnpaid, extendTo, submit } from '../selling/transitions.js';
import { MINUTE } from '../time.js';
import { requireMayTryCards } from './card-attempts.js';
import { isTooNearForDebit } from './slow-banks.js';

export const PAYMENT_WINDOW_MS = 45 * MINUTE;
const MAX_PAYMENTS_PER_CART = 500;

/** The refusal, if an amount cannot be taken online. */
export type OnlineCheck = (money: Money) => Refusal | undefined;

/** The payment to make, or none if nothing is due. */
export interface PaymentToCollect {
  readonly payment?: Payment;
  readonly currency?: string;
}

interface CheckoutOptions {
  readonly acceptTerms?: boolean;
  readonly check: OnlineCheck;
  /** Goes ahead with nothing paid. The caller has made sure that the offerings allow it. */
  readonly payLater?: boolean;
}

export function checkOut(
  context: DecisionContext,
  caller: Principal,
  cartId: string,
  { acceptTerms, check, payLater }: CheckoutOptions,
): PaymentToCollect {
  if (!lockOf(cartFor(context, caller, cartId))) followCart(context, cartId);
  const cart = cartOf(context, cartId);
  const currency = currencyOf(cart);
  const holds = cart.bookings.filter((booking) => isLiveHold(booking, context.now));
  for (const booking of holds) requireTimeNotLost(context, booking);
  const lock = lockOf(cart);
  if (lock) {
    if (lock.shares.some(({ bookingId }) => readBooking(context, bookingId).status === 'cancelled')) {
      throw refusalOf('cart_locked');
    }
    if (cart.bookings.some((booking) => isFor(lock, booking.id) && isActive(booking, context.now)))
      return { payment: lock };
    throw refusalOf('cart_locked');
  }
  if (!holds.length) {
    const latest = cart.bookings.findLast(({ status }) => status !== 'cancelled');
    if (!latest) throw new Refusal('nothing_due', 'The cart has no live hold. Place one first.');
    if (!isActive(latest, context.now)) throw refusalOf('hold_expired');
    return { currency };
  }

  for (const booking of holds) {
    requireAnswers(booking);
    requireTerms(booking, acceptTerms);
  }
  const shares = holds.map((booking) => ({ bookingId: booking.id, amount: dueUpFront(booking) }));
  if (payLater || !totalOf(shares)) {
    for (const booking of holds) {
      if (booking.terms.approval) submit(context, booking);
      else confirmUnpaid(context, booking);
    }
    return { currency };
  }

  // Only the first checkout extends a hold, or checking out again and again would keep it for ever.
  for (const booking of holds) {
    const { firstCheckoutAt } = booking.account ?? {};
    // A visitor who went back gave that time up, and gets the rest of it again.
    if (!firstCheckoutAt || booking.visit)
      extendTo(context, booking, (firstCheckoutAt ?? context.now) + PAYMENT_WINDOW_MS);
  }
  const chargesBalance = (booking: Booking) =>
    booking.terms.deposit?.chargeBalanceDaysBefore !== undefined &&
    balanceOf(booking) > dueUpFront(booking) &&
    !check({ amount: balanceOf(booking) - dueUpFront(booking), currency: currency! });
  return requestPayment(context, cartId, check, {
    purpose: 'checkout',
    currency: currency!,
    shares,
    manualCapture: holds.some(({ terms }) => terms.approval),
    saveMethod: holds.some(chargesBalance),
    heldBefore: holds[0]!.visit && Math.max(...holds.map(({ expiresAt }) => expiresAt!)),
  });
}

export function askForBalance(
  context: DecisionContext,
  caller: Principal,
  id: string,
  { check, expectedAmount }: { check: OnlineCheck; expectedAmount?: number },
): PaymentToCollect {
  const booking = bookingFor(context, caller, id);
  if (!canTakeBalance(booking)) {
    const advice = booking.status === 'held' ? ' Check out its cart instead.' : '';
    throw new Refusal(
      'invalid_transition',
      `A booking that is ${booking.status} has no balance to pay.${advice}`,
    );
  }
  const amount = balanceOf(booking);
  const currency = booking.terms.price?.currency;
  if (!amount || !currency) return { currency };

  if (expectedAmount !== undefined && expectedAmount !== amount) {
    const due = { amount, currency };
    throw new Refusal('amount_changed', `The balance has changed, and is ${moneyInWords(due)}.`, { due });
  }

  const open = paymentInFlightFor(context, id);
  const isReusable = open?.purpose === 'balance' && !open.processing && !open.formerCustomerId;
  if (isReusable && open.amount === amount) return { payment: open };
  if (open) throw paymentInFlight();
  return requestPayment(context, cartIdOf(id), check, {
    purpose: 'balance',
    currency,
    shares: [{ bookingId: id, amount }],
  });
}

export const paymentInFlightFor = (context: DecisionContext, bookingId: string) =>
  cartOf(context, bookingId).payments.find((payment) => isInFlight(payment) && isFor(payment, bookingId));

export const paymentInFlight = () =>
  new Refusal(
    'payment_in_flight',
    'An online payment for the booking may still succeed. Wait for its outcome.',
  );

export function requestPayment(
  context: DecisionContext,
  cartId: string,
  check: OnlineCheck,
  asked: Omit<PaymentRequested, 'paymentId' | 'amount'>,
) {
  const amount = totalOf(asked.shares);
  const refusal = check({ amount, currency: asked.currency });
  if (refusal) throw refusal;
  requireMayTryCards(context, cartId, asked.purpose);
  if (cartOf(context, cartId).payments.length >= MAX_PAYMENTS_PER_CART) {
    throw new Refusal('cart_full', `A cart has at most ${MAX_PAYMENTS_PER_CART} payments. Ask staff.`, {
      limit: MAX_PAYMENTS_PER_CART,
    });
  }
  const noSlowMethods = asked.shares.some(({ bookingId }) =>
    isTooNearForDebit(readBooking(context, bookingId), context.now),
  );
  const data = { paymentId: nextPaymentId(context, cartId), amount, noSlowMethods, ...asked };
  return { payment: recordPayment(context, { type: 'PaymentRequested', data }) };
}
