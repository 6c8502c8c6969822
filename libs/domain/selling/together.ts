import type { Booking } from '../booking/booking.js';
import { collectBatch } from '../cart/batch.js';
import { cartOf } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { withholdLostDiscount } from '../refunding/lost-discount.js';
import { refundBookings } from '../refunding/refunds.js';
import { followCart } from './promo-codes.js';

/** Changes several bookings of one cart. What goes back to one payment goes as one refund. */
export function changeTogether(
  context: DecisionContext,
  bookings: readonly Booking[],
  changeAll: () => void,
) {
  const withCode = bookings.find(({ promo }) => promo);
  const cart = withCode && cartOf(context, withCode.id);
  const { refunds } = collectBatch(context, changeAll);
  for (const [cause, shares] of refunds)
    refundBookings(context, cart ? withholdLostDiscount(context, cart, shares) : shares, cause);
  if (withCode) followCart(context, withCode.id);
}
