/** How a payment, and what goes back of it, divides among the bookings of its cart. */
import { allocate, type Money } from '../money/money.js';
import { smallestStep } from '../money/stripe-amounts.js';
import { sum } from '../values.js';
import type { Share } from './payment-events.js';
import { type Payment, promisedRefunds, type Refund, shareOf, totalOf } from './payment.js';

/** Each booking's part of a payment, less these refunds. */
function partsLeft({ shares }: Payment, refunds: Refund[]): Share[] {
  const back = new Map<string, number>();
  for (const { bookingId, amount } of refunds.flatMap((refund) => refund.shares))
    back.set(bookingId, (back.get(bookingId) ?? 0) + amount);
  return shares.map(({ bookingId, amount }) => ({
    bookingId,
    amount: Math.max(0, amount - (back.get(bookingId) ?? 0)),
  }));
}

/** What a booking has in a payment that no refund has been promised of. */
export const unpromisedPart = (payment: Payment, bookingId: string) =>
  Math.max(
    0,
    shareOf(payment, bookingId) - sum(promisedRefunds(payment).map((each) => shareOf(each, bookingId))),
  );

export function inProportion({ amount, currency }: Money, weights: readonly Share[]): Share[] {
  // Money that is no booking's, such as money in another currency, stays no booking's.
  if (!totalOf(weights)) return [...weights];
  const parts = allocate(
    amount,
    weights.map((share) => share.amount),
    smallestStep(currency),
  );
  return weights.map(({ bookingId }, index) => ({ bookingId, amount: parts[index]! }));
}

/** Divides a refund that Stripe has already made, taking first from what is not yet promised. */
export function sharesForOutsideRefund(payment: Payment, amount: number): Share[] {
  const money = { amount, currency: payment.currency };
  const unpromised = partsLeft(payment, promisedRefunds(payment));
  if (totalOf(unpromised) >= amount) return inProportion(money, unpromised);
  const unsent = partsLeft(payment, payment.refunds.filter(hasLeft));
  return inProportion(money, totalOf(unsent) ? unsent : payment.shares);
}

export const hasLeft = ({ status }: Refund) => status === 'pending' || status === 'succeeded';
