import { sql } from 'kysely';
import type { Booking } from '#libs/domain/booking/booking.js';
import { STATUSES } from '#libs/domain/booking/lifecycle.js';
import type { Stage } from '#libs/domain/booking/stage.js';
import { mapPage, type Page, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';
import { earliestStartFor, scansFor, stageSql } from './stage-sql.js';

export interface BookingFilter {
  readonly id?: string;
  readonly resourceId?: string;
  readonly offeringId?: string;
  readonly customerId?: string;
  /** Bookings on any of this owner's resources. */
  readonly ownerId?: string;
  readonly stages?: readonly Stage[];
  readonly from?: number;
  readonly to?: number;
}

function matching(
  db: ReadDb,
  { id, offeringId, customerId, ownerId, stages, from, to }: BookingFilter,
  now: number,
) {
  let query = db.selectFrom('bookings');
  if (id) query = query.where('bookings.id', '=', id);
  if (offeringId) query = query.where('offering_id', '=', offeringId);
  if (customerId) query = query.where('customer_id', '=', customerId);
  if (stages) query = query.where(stageSql(now), '=', sql<Stage>`any(${stages})`);
  if (from !== undefined) {
    query = query
      .where(sql`coalesce(bookings.ends_at, bookings.starts_at + 1)`, '>', from)
      .where('bookings.starts_at', '>=', earliestStartFor(db, from));
  }
  if (to !== undefined) query = query.where('bookings.starts_at', '<', to);
  if (!ownerId) return query;
  return query.where((outer) =>
    outer.exists(
      outer
        .selectFrom('claims as owned')
        .innerJoin('resources', 'resources.id', 'owned.resource_id')
        .where('resources.owner_id', '=', ownerId)
        .whereRef('owned.booking_starts_at', '=', 'bookings.starts_at')
        .whereRef('owned.booking_id', '=', 'bookings.id'),
    ),
  );
}

function onResource(db: ReadDb, filter: BookingFilter, now: number) {
  return matching(db, filter, now)
    .innerJoin('claims', 'claims.booking_id', 'bookings.id')
    .whereRef('claims.booking_starts_at', '=', 'bookings.starts_at')
    .where('claims.resource_id', '=', filter.resourceId!)
    .where('claims.booking_starts_at', '>=', earliestStartFor(db, filter.from ?? 0))
    .where('claims.booking_starts_at', '<', filter.to ?? Number.MAX_SAFE_INTEGER);
}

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
  const columns = ['bookings.id', 'bookings.starts_at', 'state'] as const;
  const stateOf = ({ state }: { state: Booking }) => state;
  const byStatus = scansFor(db, now, filter.stages);
  if (!byStatus.length) return { items: [], next: null };
  if (filter.resourceId) {
    const order = { rank: 'claims.booking_starts_at', id: 'claims.booking_id' };
    const query = onResource(db, filter, now).where((where) => where.or(byStatus));
    return mapPage(await pageOf(query.select(columns), page, order), stateOf);
  }

  // One index scan for each status, merged in order, serves every stage and the whole list alike.
  const all = matching(db, filter, now).select(columns);
  const scans =
    filter.id || filter.customerId
      ? all
      : byStatus
          .map((part) => all.where(part).orderBy('bookings.starts_at').orderBy('bookings.id'))
          .map((scan) => db.selectFrom(scan.as('scan')).selectAll())
          .reduce((union, scan) => union.unionAll(scan));
  return mapPage(
    await pageOf(db.selectFrom(scans.as('found')).selectAll(), page, { rank: 'starts_at' }),
    stateOf,
  );
}

/** Naming every status lets a range of time use the index that begins with it. */
export async function countByStage(db: ReadDb, filter: BookingFilter, now: number) {
  const query = filter.resourceId ? onResource(db, filter, now) : matching(db, filter, now);
  return query
    .where('status', 'in', STATUSES)
    .select([stageSql(now).as('stage'), sql<number>`count(*)`.as('count')])
    .groupBy('stage')
    .execute();
}

/** Every match, a page at a time. */
export async function* allBookings(
  db: ReadDb,
  filter: BookingFilter,
  now: number,
): AsyncGenerator<Booking[]> {
  let after: string | null | undefined;
  do {
    const page = await listBookings(db, filter, { limit: 1_000, after: after ?? undefined }, now);
    yield page.items;
    after = page.next;
  } while (after);
}

export async function dueBookings(db: ReadDb, now: number, page: PageRequest) {
  return pageOf(db.selectFrom('bookings').select('id').where('due_at', '<=', now), page, { rank: 'due_at' });
}
