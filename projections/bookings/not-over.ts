import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';
import { allBookings } from './queries.js';
import { type BookingFilter, matching } from './search.js';

const stages = ['awaiting_payment', 'awaiting_approval', 'confirmed', 'in_progress'] as const;

/** Every booking that is neither cancelled nor expired and has yet to end, in pages, in order of start. */
export const bookingsNotOver = (db: ReadDb, filter: BookingFilter, now: number) =>
  allBookings(db, { ...filter, stages, from: now }, now);

/** Those of some bookings that match, in order of start. */
export async function bookingsAmong(db: ReadDb, ids: string[], filter: BookingFilter, now: number) {
  const rows = await matching(db, filter, now)
    .where('id', '=', sql<string>`any(${ids})`)
    .select('state')
    .orderBy('starts_at')
    .orderBy('id')
    .execute();
  return rows.map(({ state }) => state);
}
