import { sql } from 'kysely';
import { isLimited, type Scope } from '#libs/domain/access/scope.js';
import { type Bookings, matching, onSale, scanning, selectFrom } from '../bookings/search.js';
import { type Scoped, within } from '../ownership/reach.js';
import { pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

/** A limited scope takes in the customers who were entered in it, or who booked in it. A booking that an owner made does not count. */
export interface CustomerFilter extends Scoped {
  readonly ids?: string[];
  readonly group?: string;
}

/** Up to this many, it is quicker to go through an owner's bookings than through everyone's customers. */
const FEW_BOOKINGS = 2_000;

const byThemselves = (bookings: Bookings) =>
  bookings.select('customer_id').where(sql`state->>'namedByOwner'`, 'is', null);

async function hasFewBookings(db: ReadDb, scope: Scope) {
  const total = sql<number>`coalesce(sum(count), 0)::bigint`.as('total');
  const tallies = db.selectFrom('tallies').select(total).where(onSale(db, { scope }));
  return (await tallies.executeTakeFirstOrThrow()).total <= FEW_BOOKINGS;
}

async function knownTo(db: ReadDb, scope: Scope, ids?: string[]) {
  if (!ids && (await hasFewBookings(db, scope)))
    return sql<boolean>`id = any(array${scanning(db, { scope }, 0).every(byThemselves)})`;
  // Unlike EXISTS, this cannot be planned as a pass over every booking.
  const theirs = matching(db, { scope }, 0).where(sql<boolean>`customer_id = customers.id`);
  return sql<boolean>`${byThemselves(theirs).limit(1)} is not null`;
}

/** In order of id, from the one after `afterId`. */
export async function customersAfter(
  db: ReadDb,
  { ids, group, scope }: CustomerFilter,
  afterId: string,
  limit: number,
) {
  let query = db
    .selectFrom('customers')
    .select(['id', 'details', 'groups'])
    .where('details', 'is not', null)
    .where('id', '>', afterId);
  if (ids) query = query.where('id', '=', sql<string>`any(${ids})`);
  if (group) query = query.where(sql<boolean>`groups @> ${[group]}`);
  if (scope && isLimited(scope))
    query = query.where(
      sql<boolean>`(${await knownTo(db, scope, ids)} or ${within(db, 'addedCustomers', scope)})`,
    );
  return query.orderBy('id').limit(limit).execute();
}

export function listGroups(db: ReadDb, page: PageRequest) {
  const counted = db
    .selectFrom('customers')
    .select([sql`unnest(groups) collate "C"`.as('id'), sql`count(*)`.as('customers')])
    .where('groups', 'is not', null)
    .groupBy(sql`1`);
  return pageOf(selectFrom<{ id: string; customers: number }>(db, counted).select(['id', 'customers']), page);
}
