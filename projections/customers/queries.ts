import { sql } from 'kysely';
import { type Bookings, matching, onSale, scanning } from '../bookings/search.js';
import type { ReadDb } from '../tables.js';

export interface CustomerFilter {
  readonly ids?: string[];
  /**
   * Only the customers whom this owner entered, or who booked with them. A booking that an owner made does not
   * count.
   */
  readonly ownerId?: string;
}

/** Up to this many, it is quicker to go through an owner's bookings than through everyone's customers. */
const FEW_BOOKINGS = 2_000;

const byThemselves = (bookings: Bookings) =>
  bookings.select('customer_id').where(sql`state->>'namedByOwner'`, 'is', null);

async function hasFewBookings(db: ReadDb, ownerId: string) {
  const total = sql<number>`coalesce(sum(count), 0)::bigint`.as('total');
  const tallies = db.selectFrom('tallies').select(total).where(onSale(db, { ownerId }));
  return (await tallies.executeTakeFirstOrThrow()).total <= FEW_BOOKINGS;
}

async function knownTo(db: ReadDb, ownerId: string, ids?: string[]) {
  if (!ids && (await hasFewBookings(db, ownerId)))
    return sql<boolean>`id = any(array${scanning(db, { ownerId }, 0).every(byThemselves)})`;
  // Unlike EXISTS, this cannot be planned as a pass over every booking.
  const theirs = matching(db, { ownerId }, 0).where(sql<boolean>`customer_id = customers.id`);
  return sql<boolean>`${byThemselves(theirs).limit(1)} is not null`;
}

/** In order of id, from the one after `afterId`. */
export async function customersAfter(
  db: ReadDb,
  { ids, ownerId }: CustomerFilter,
  afterId: string,
  limit: number,
) {
  let query = db
    .selectFrom('customers')
    .select(['id', 'details'])
    .where('details', 'is not', null)
    .where('id', '>', afterId);
  if (ids) query = query.where('id', '=', sql<string>`any(${ids})`);
  if (ownerId)
    query = query.where(sql<boolean>`(${await knownTo(db, ownerId, ids)} or added_by = ${ownerId})`);
  return query.orderBy('id').limit(limit).execute();
}
