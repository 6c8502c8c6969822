import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';

/**
 * An owner's reach over the read models. Bookings, waitlist entries and every sum of them carry `owner_ids`:
 * who owned their resources when they were made. Without an owner, it lets every row through.
 */
export const withinReachOf = (ownerId: string | undefined) =>
  ownerId === undefined ? sql<boolean>`true` : sql<boolean>`${ownerId} = any(owner_ids)`;

/** The same for a row of the mail log: every booking that it is about is the owner's, or if it has none, its waitlist entry is. */
export function messageWithinReachOf(db: ReadDb, ownerId: string) {
  const theirs = (table: 'bookings' | 'waitlist') =>
    db.selectFrom(table).select('id').where(withinReachOf(ownerId));
  const everOwned = db.selectFrom('ownership').select('resource_id').where('owner_id', '=', ownerId);
  // The first condition only saves looking up most of the other owners' messages.
  return sql<boolean>`(resource_ids && array(${everOwned}) and case when booking_ids = '{}'
    then exists ${theirs('waitlist').where(sql<boolean>`id = item_id`)}
    else booking_ids <@ array(${theirs('bookings').where(sql<boolean>`id = any(booking_ids)`)}) end)`;
}
