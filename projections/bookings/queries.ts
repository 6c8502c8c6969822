import { sql } from 'kysely';
import type { Scope } from '#libs/domain/access/scope.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { inOrderOf, withId } from '../ids.js';
import { cursorOf, inPages, mapPage, type Page, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';
import { type BookingFilter, type Bookings, isNarrow, matching, scanning, selectFrom } from './search.js';
import { NEVER } from './stored-stage.js';

export type { BookingFilter };

interface Found {
  id: string;
  starts_at: number;
  placed_at: number;
  state: Booking;
}

const FOUND = ['id', 'starts_at', 'placed_at', 'state'] as const;

export async function findBooking(db: ReadDb, id: string, scope?: Scope): Promise<Booking | undefined> {
  return (await matching(db, { id, scope }, 0).select('state').executeTakeFirst())?.state;
}

interface BookingsPage extends PageRequest {
  /** Absent: `start`. */
  readonly order?: keyof typeof ORDERS;
}

const ORDERS = {
  start: { rank: 'starts_at', newestFirst: false, direction: 'asc', within: '<=', end: NEVER },
  newest: { rank: 'placed_at', newestFirst: true, direction: 'desc', within: '>=', end: 0 },
} as const;

export async function listBookings(
  db: ReadDb,
  filter: BookingFilter,
  page: BookingsPage,
  now: number,
): Promise<Page<Booking>> {
  const found = isNarrow(filter)
    ? matching(db, filter, now).select(FOUND)
    : candidates(db, filter, page, now);
  const rows = await pageOf(selectFrom<Found>(db, found).select(FOUND), page, ORDERS[page.order ?? 'start']);
  return mapPage(rows, ({ state }) => state);
}

/**
 * The rows from which a page is picked. They come from several index scans, each in the page's order, and reading a
 * whole page from each would be wasteful. So a few starts are sampled from each scan first. If the sample has
 * `limit + 1` starts by Tuesday noon, the page cannot reach past Tuesday noon, and every scan stops there.
 */
function candidates(
  db: ReadDb,
  filter: BookingFilter,
  { limit, after, order = 'start' }: BookingsPage,
  now: number,
) {
  const { rank, newestFirst, direction, within, end } = ORDERS[order];
  const cursor = cursorOf(after);
  const { settled, every } = scanning(db, filter, now, newestFirst ? undefined : cursor, newestFirst);
  const inOrder = (scan: Bookings) =>
    scan
      .where(
        newestFirst && cursor ? sql<boolean>`(placed_at, id) < (${sql.join(cursor)})` : sql<boolean>`true`,
      )
      .orderBy(rank, direction)
      .orderBy('id', direction);
  const sample = settled((scan, scans) =>
    inOrder(scan.select(`${rank} as rank`)).limit(sql<number>`${3 * limit} / ${scans} + 1`),
  );
  const last = sql<number>`coalesce((select rank from last), ${end})`;
  const found = every((scan) => inOrder(scan.select(FOUND).where(rank, within, last)).limit(limit + 1));
  return sql`(with last as materialized (select rank from ${sample} sample order by 1 ${sql.raw(direction)} offset ${limit} limit 1)
    select * from ${found} found)`;
}

/** In the order given. An id that is not known is left out. */
export async function bookingsWithIds(db: ReadDb, ids: string[]) {
  return inOrderOf(ids, await db.selectFrom('bookings').select(['id', 'state']).where(withId(ids)).execute());
}

/** Those of these bookings that are within a scope. */
export async function idsWithin(db: ReadDb, ids: string[], scope?: Scope) {
  const rows = await matching(db, { scope }, 0).select('id').where(withId(ids)).execute();
  return new Set(rows.map(({ id }) => id));
}

/** The ids of every match at one moment, in order of start. `only` narrows each scan further. */
export async function matchingIds(db: ReadDb, filter: BookingFilter, now: number, only = sql<boolean>`true`) {
  const take = (scan: Bookings) => scan.select(['id', 'starts_at']).where(only);
  const found = isNarrow(filter) ? take(matching(db, filter, now)) : scanning(db, filter, now).every(take);
  const rows = await selectFrom<Found>(db, found).select('id').orderBy('starts_at').orderBy('id').execute();
  return rows.map(({ id }) => id);
}

/** Every match, once, in pages. Which they are is settled first, so a booking that moves meanwhile is neither missed nor repeated. */
export async function allBookings(db: ReadDb, filter: BookingFilter, now: number) {
  return inPages(await matchingIds(db, filter, now), (ids) => bookingsWithIds(db, ids));
}

/** The same for the bookings with a time that have ever been confirmed, cancelled since or not. */
export async function onceConfirmed(db: ReadDb, filter: BookingFilter, now: number) {
  const confirmed = sql<boolean>`ends_at is not null and stored_stage <> 'expired' and state->>'confirmedAt' is not null`;
  return inPages(await matchingIds(db, filter, now, confirmed), (ids) => bookingsWithIds(db, ids));
}

export async function dueBookings(db: ReadDb, now: number, page: PageRequest) {
  return pageOf(db.selectFrom('bookings').select('id').where('due_at', '<=', now), page, { rank: 'due_at' });
}
