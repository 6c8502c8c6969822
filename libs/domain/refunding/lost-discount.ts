/**
 * A customer who gives up a part of a cart can cost its other bookings their discount. What those then owe is taken
 * out of the refund, or buying more and returning it would get them for less.
 */
import { balanceOf, isActive, isTentative } from '../booking/booking.js';
import { batchOf } from '../cart/batch.js';
import { bookingIn, type Cart, cartOf, readPayment, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Share } from '../payment/payment-events.js';
import { totalOf } from '../payment/payment.js';
import { unpromisedPart } from '../payment/shares.js';
import { discountIn } from '../pricing/discount.js';

/** What each sold booking has come to owe since `before`, by losing discount. */
function newDebts(before: Cart, after: Cart, now: number) {
  const debts = new Map<string, number>();
  for (const booking of after.bookings) {
    const was = booking.promo && bookingIn(before, booking.id);
    if (!was?.cost || isTentative(booking) || !isActive(booking, now)) continue;
    const amount = balanceOf(booking) - balanceOf(was);
    if (amount > 0 && discountIn(booking.cost!.lines) < discountIn(was.cost.lines))
      debts.set(booking.id, amount);
  }
  return debts;
}

/** Takes up to `limit` off the debts. */
function payOff(debts: Map<string, number>, limit: number): Share[] {
  const shares: Share[] = [];
  for (const [bookingId, debt] of debts) {
    const amount = Math.min(debt, limit);
    if (!amount) continue;
    shares.push({ bookingId, amount });
    debts.set(bookingId, debt - amount);
    limit -= amount;
  }
  return shares;
}

/** Returns what is left of the refunds. `before` is the cart before the change. A batch does this once, at its end. */
export function withholdLostDiscount(
  context: DecisionContext,
  before: Cart,
  refunds: readonly Share[],
): Share[] {
  if (batchOf(context) || !before.bookings.some(({ promo }) => promo)) return [...refunds];
  const debts = newDebts(before, cartOf(context, before.bookings[0]!.id), context.now);
  // Money that a bank may take back pays no debt.
  const payments = before.payments.filter(
    ({ status, unapplied, disputes }) => status === 'received' && !unapplied && !disputes.length,
  );
  return refunds.map(({ bookingId, amount: left }) => {
    for (const { id: paymentId } of payments) {
      const shares = payOff(
        debts,
        Math.min(left, unpromisedPart(readPayment(context, paymentId), bookingId)),
      );
      if (!shares.length) continue;
      const amount = totalOf(shares);
      recordPayment(context, {
        type: 'RefundWithheld',
        data: { paymentId, from: bookingId, amount, shares },
      });
      left -= amount;
    }
    return { bookingId, amount: left };
  });
}
