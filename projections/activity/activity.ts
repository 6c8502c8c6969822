import type { Booking } from '#libs/domain/booking/booking.js';
import { bookingIn } from '#libs/domain/cart/cart.js';
import type { CartChange } from '../carts.js';
import { moneyMoves, quarterOf } from '../money-moves.js';
import type { Transaction } from '../projection.js';

export interface ActivityTables {
  activity: {
    at: number;
    offering_id: string;
    /** Empty for a free offering. */
    currency: string;
    placed: number;
    /** Of the holds placed then, those that were ever confirmed. */
    converted: number;
    /** Received less refunded. */
    revenue: number;
  };
}

export const ACTIVITY_TABLES = `
create table activity (
  at bigint, placed integer not null, converted integer not null, revenue bigint not null,
  offering_id text collate "C", currency text collate "C", primary key (at, offering_id, currency)
) with (fillfactor = 70);`;

export async function saveActivity(changes: CartChange[], transaction: Transaction) {
  const rows = new Map<string, ActivityTables['activity']>();
  const rowFor = ({ offeringId, terms, placedAt }: Booking, at = quarterOf(placedAt)) => {
    const currency = terms.price?.currency ?? '';
    const key = `${at} ${offeringId} ${currency}`;
    if (!rows.has(key))
      rows.set(key, { at, offering_id: offeringId, currency, placed: 0, converted: 0, revenue: 0 });
    return rows.get(key)!;
  };

  for (const change of changes) {
    const booking = (id: string) => bookingIn(change.after, id)!;
    for (const { type, data } of change.events) {
      if (type === 'BookingHeld') rowFor(booking(data.bookingId)).placed++;
      if (type === 'BookingConfirmed') rowFor(booking(data.bookingId)).converted++;
    }
    for (const { at, sign, shares } of moneyMoves(change)) {
      for (const { bookingId, amount } of shares) rowFor(booking(bookingId), at).revenue += sign * amount;
    }
  }

  if (!rows.size) return;
  await transaction.query(
    `insert into activity select * from json_populate_recordset(null::activity, $1)
     on conflict (at, offering_id, currency) do update set placed = activity.placed + excluded.placed,
       converted = activity.converted + excluded.converted, revenue = activity.revenue + excluded.revenue`,
    [JSON.stringify([...rows.values()])],
  );
}
