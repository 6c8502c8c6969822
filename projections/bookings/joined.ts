import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';

/** The bookings that a customer has ever joined as a participant or handed over, in order of id. */
export async function bookingsJoinedOrLeftBy(db: ReadDb, customerId: string) {
  const rows = await db
    .selectFrom('bookings')
    .select('state')
    .where('participant_ids', '@>', sql<string[]>`${[customerId]}`)
    .orderBy('id')
    .execute();
  return rows.map(({ state }) => state);
}
