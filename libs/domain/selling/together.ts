import type { Booking } from '../booking/booking.js';
import { collectBatch } from '../cart/batch.js';
import type { DecisionContext } from '../decision-context.js';
import { refundBookings } from '../refunding/refunds.js';
import { followCart } from './promo-codes.js';

/** Changes several bookings of one cart. What goes back to one payment goes as one refund. */
export function changeTogether(
  context: DecisionContext,
  bookings: readonly Booking[],
  changeAll: () => void,
) {
  const { refunds } = collectBatch(context, changeAll);
  for (const [cause, shares] of refunds) refundBookings(context, shares, cause);
  const withCode = bookings.find(({ promo }) => promo);
  if (withCode) followCart(context, withCode.id);
}
