import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';

/**
 * An owner's reach over the read models. Bookings, waitlist entries and every sum of them carry `owner_ids`:
 * who owned their resources when they were made. Without an owner, it lets every row through.
 */
export const withinReachOf = (ownerId: string | undefined) =>
  ownerId === undefined ? sql<boolean>`true` : sql<boolean>`${ownerId} = any(owner_ids)`;

/**
 * The same for a row of the mail log, which must be about this owner alone. A row stored in format 1 names no
 * owners, so it goes by its bookings, or if it has none, by its waitlist entry.
 */
export function messageWithinReachOf(db: ReadDb, ownerId: string) {
  const theirs = (table: 'bookings' | 'waitlist') =>
    db
      .selectFrom(table)
      .select('id')
      .where('owner_ids', '=', sql.val([ownerId]));
  const everOwned = db.selectFrom('ownership').select('resource_id').where('owner_id', '=', ownerId);
  // The first condition only saves looking up most of the other owners' messages.
  const bySubject = sql`resource_ids && array(${everOwned}) and case when booking_ids = '{}'
    then exists ${theirs('waitlist').where(sql<boolean>`id = item_id`)}
    else booking_ids <@ array(${theirs('bookings').where(sql<boolean>`id = any(booking_ids)`)}) end`;
  return sql<boolean>`coalesce(owner_ids = ${[ownerId]}, ${bySubject})`;
}
