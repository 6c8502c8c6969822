import { type Booking, isTentative } from '#libs/domain/booking/booking.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import type { CartChange } from '../cart-change.js';
import { quarterOf } from '../money-moves.js';
import type { Transaction } from '../projection.js';
import { Sums } from '../sums.js';

declare module '../tables.js' {
  interface Tables {
    activity: {
      at: number;
      resource_ids: string[];
      owner_ids: string[];
      /** Empty for a free offering. */
      currency: string;
      /** Not counting those that are still tentative. */
      placed: number;
      /** Of the holds placed then, those that were ever confirmed. */
      converted: number;
      /** Received, less what was refunded or lost to disputes. */
      revenue: number;
    };
  }
}

export const ACTIVITY_TABLES = `
create table activity (
  at bigint, placed integer not null, converted integer not null, revenue bigint not null,
  resource_ids text[] collate "C", owner_ids text[] collate "C", currency text collate "C",
  primary key (at, resource_ids, owner_ids, currency)
) with (fillfactor = 70);`;

export async function saveActivity(changes: CartChange[], transaction: Transaction) {
  const activity = new Sums(
    'activity',
    ['at', 'resource_ids', 'owner_ids', 'currency'],
    ['placed', 'converted', 'revenue'],
  );
  for (const { before, after, moves, ownersOf } of changes) {
    const keyOf = (booking: Booking, at: number) => [
      quarterOf(at),
      resourceIdsOf(booking.claims),
      ownersOf(booking),
      booking.terms.price?.currency ?? '',
    ];
    function count(booking: Booking, sign: number) {
      if (isTentative(booking)) return;
      const key = keyOf(booking, booking.placedAt);
      activity.add(key, 'placed', sign);
      if (booking.confirmedAt) activity.add(key, 'converted', sign);
    }
    for (const booking of before.bookings) count(booking, -1);
    for (const booking of after.bookings) count(booking, +1);
    for (const { at, shares } of moves) {
      for (const { booking, net } of shares) activity.add(keyOf(booking, at), 'revenue', net);
    }
  }
  await activity.save(transaction);
}
