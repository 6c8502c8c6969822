import { type Booking, isTentative } from '#libs/domain/booking/booking.js';
import { bookingIn, type Cart } from '#libs/domain/cart/cart.js';
import type { CartChange } from '../cart-change.js';
import { moneyMoves, quarterOf } from '../money-moves.js';
import type { Transaction } from '../projection.js';
import { Sums } from '../sums.js';

declare module '../tables.js' {
  interface Tables {
    activity: {
      at: number;
      offering_id: string;
      /** Empty for a free offering. */
      currency: string;
      /** Not counting those that are still tentative. */
      placed: number;
      /** Of the holds placed then, those that were ever confirmed. */
      converted: number;
      /** Received less refunded. */
      revenue: number;
    };
  }
}

export const ACTIVITY_TABLES = `
create table activity (
  at bigint, placed integer not null, converted integer not null, revenue bigint not null,
  offering_id text collate "C", currency text collate "C", primary key (at, offering_id, currency)
) with (fillfactor = 70);`;

export async function saveActivity(changes: CartChange[], transaction: Transaction) {
  const activity = new Sums(
    'activity',
    ['at', 'offering_id', 'currency'],
    ['placed', 'converted', 'revenue'],
  );
  const keyOf = ({ offeringId, terms, placedAt }: Booking, at = quarterOf(placedAt)) => [
    at,
    offeringId,
    terms.price?.currency ?? '',
  ];
  const count = ({ bookings }: Cart, sign: number) => {
    for (const booking of bookings) if (!isTentative(booking)) activity.add(keyOf(booking), 'placed', sign);
  };

  for (const change of changes) {
    const booking = (id: string) => bookingIn(change.after, id)!;
    count(change.before, -1);
    count(change.after, +1);
    for (const { type, data } of change.events) {
      if (type === 'BookingConfirmed') activity.add(keyOf(booking(data.bookingId)), 'converted', 1);
    }
    for (const { at, sign, shares } of moneyMoves(change)) {
      for (const { bookingId, amount } of shares)
        activity.add(keyOf(booking(bookingId), at), 'revenue', sign * amount);
    }
  }
  await activity.save(transaction);
}
