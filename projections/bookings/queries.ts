import { sql } from 'kysely';
import type { Booking } from '#libs/domain/booking/booking.js';
import { cursorOf, everyPage, mapPage, type Page, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';
import { type BookingFilter, type Bookings, isNarrow, matching, scanning, selectFrom } from './search.js';
import { NEVER } from './stored-stage.js';

export type { BookingFilter };

interface Found {
  id: string;
  starts_at: number;
  state: Booking;
}

const FOUND = ['id', 'starts_at', 'state'] as const;

export async function findBooking(db: ReadDb, id: string, ownerId?: string): Promise<Booking | undefined> {
  return (await matching(db, { id, ownerId }, 0).select('state').executeTakeFirst())?.state;
}

/** In order of start. */
export async function listBookings(
  db: ReadDb,
  filter: BookingFilter,
  page: PageRequest,
  now: number,
): Promise<Page<Booking>> {
  const found = isNarrow(filter)
    ? matching(db, filter, now).select(FOUND)
    : candidates(db, filter, page, now);
  const rows = await pageOf(selectFrom<Found>(db, found).select(FOUND), page, { rank: 'starts_at' });
  return mapPage(rows, ({ state }) => state);
}

/**
 * A page merges several scans, and any one of them might fill it. To save each from reading a whole page, a few
 * starts are first taken from each. The page cannot reach past the last of the earliest `limit + 1` of those.
 */
function candidates(db: ReadDb, filter: BookingFilter, { limit, after }: PageRequest, now: number) {
  const { settled, every } = scanning(db, filter, now, cursorOf(after));
  const inOrder = (scan: Bookings) => scan.orderBy('starts_at').orderBy('id');
  const sample = settled((scan, scans) =>
    inOrder(scan.select('starts_at')).limit(sql<number>`${3 * limit} / ${scans} + 1`),
  );
  const latest = sql<number>`coalesce((select starts_at from latest), ${NEVER})`;
  const found = every((scan) =>
    inOrder(scan.select(FOUND).where('starts_at', '<=', latest)).limit(limit + 1),
  );
  return sql`(with latest as materialized (select starts_at from ${sample} sample order by 1 offset ${limit} limit 1)
    select * from ${found} found)`;
}

/** Every match, a page at a time. */
export const allBookings = (db: ReadDb, filter: BookingFilter, now: number) =>
  everyPage(1_000, (page) => listBookings(db, filter, page, now));

/** The first or last of the bookings that have ever been confirmed, cancelled since or not. */
export async function onceConfirmed(
  db: ReadDb,
  filter: BookingFilter,
  { limit, order, endsBy = NEVER }: { limit: number; order: 'asc' | 'desc'; endsBy?: number },
) {
  const found = scanning(db, filter, 0).settled((scan) =>
    scan
      .select(FOUND)
      .where('stored_stage', '<>', 'expired')
      .where('ends_at', '<=', endsBy)
      .where(sql`state->>'confirmedAt'`, 'is not', null)
      .orderBy('starts_at', order)
      .limit(limit),
  );
  const rows = selectFrom<Found>(db, found).select('state').orderBy('starts_at', order).orderBy('id', order);
  return (await rows.limit(limit).execute()).map(({ state }) => state);
}

export async function dueBookings(db: ReadDb, now: number, page: PageRequest) {
  return pageOf(db.selectFrom('bookings').select('id').where('due_at', '<=', now), page, { rank: 'due_at' });
}
