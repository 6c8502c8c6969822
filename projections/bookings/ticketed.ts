/** What a door needs: the bookings with tickets, void or not, that are running or start within a day. */
import { sql } from 'kysely';
import type { Scope } from '#libs/domain/access/scope.js';
import { DAY } from '#libs/domain/time.js';
import { within } from '../ownership/reach.js';
import { mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export interface DoorFilter {
  readonly scope: Scope;
  readonly now: number;
  readonly offeringId?: string;
}

/** A page ends sooner than its limit once it has this many tickets, so that making it holds up no sale. */
const TICKETS_PER_PAGE = 1_000;

const atTheDoor = (db: ReadDb, { scope, now, offeringId }: DoorFilter) =>
  db
    .selectFrom('bookings')
    .where('tickets_until', '>', now)
    .where('starts_at', '<', now + DAY)
    .where(within(db, 'sales', scope))
    .$if(offeringId !== undefined, (query) => query.where('offering_id', '=', offeringId!));

export async function ticketedBookings(db: ReadDb, filter: DoorFilter, { limit, after }: PageRequest) {
  const order = { rank: 'starts_at' };
  const sizes = await pageOf(atTheDoor(db, filter).select(['id', 'tickets']), { limit, after }, order);
  let total = 0;
  const fitting = sizes.items.filter(({ tickets }) => (total += tickets!) <= TICKETS_PER_PAGE).length;
  const page = { limit: Math.max(1, fitting), after };
  return mapPage(
    await pageOf(atTheDoor(db, filter).select(['id', 'state']), page, order),
    ({ state }) => state,
  );
}

const MAX_COUNTS = 1_000;

const total = (column: string) => sql<number>`sum(${sql.ref(column)})::integer`;

/** For each offering and time, with one of its bookings to tell the time and the zone. */
export function ticketCounts(db: ReadDb, filter: DoorFilter) {
  const start = sql`case when ends_at is not null then starts_at end`;
  return atTheDoor(db, filter)
    .select([
      sql<string>`min(id)`.as('bookingId'),
      total('tickets_valid').as('tickets'),
      total('tickets_in').as('checkedIn'),
      total('wrong_entries').as('wrongEntries'),
    ])
    .groupBy([start, 'offering_id', 'ends_at'])
    .orderBy(start)
    .orderBy('offering_id')
    .limit(MAX_COUNTS)
    .execute();
}
