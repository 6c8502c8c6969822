import { sql } from 'kysely';
import type { Entry } from '#libs/domain/waitlist/entry.js';
import { type Scoped, within } from '../ownership/reach.js';
import { mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export interface EntryFilter extends Scoped {
  readonly id?: string;
  readonly resourceId?: string;
  readonly offeringId?: string;
  readonly customerId?: string;
  readonly status?: Entry['status'];
}

function entries(db: ReadDb, { id, resourceId, offeringId, customerId, scope, status }: EntryFilter) {
  let query = db.selectFrom('waitlist').where(within(db, 'sales', scope));
  if (id) query = query.where('id', '=', id);
  if (resourceId) query = query.where('resource_ids', '@>', sql<string[]>`${[resourceId]}`);
  if (offeringId) query = query.where('offering_id', '=', offeringId);
  if (customerId) query = query.where('customer_id', '=', customerId);
  return status ? query.where('status', '=', status) : query;
}

export const findEntry = async (db: ReadDb, filter: EntryFilter) =>
  (await entries(db, filter).select('state').executeTakeFirst())?.state;

export const listEntries = async (db: ReadDb, filter: EntryFilter, page: PageRequest) =>
  mapPage(
    await pageOf(entries(db, filter).select(['id', 'state']), page, { rank: 'joined_at' }),
    ({ state }) => state,
  );

/** One resource for each waiting entry, or for each that is due by then. */
export async function resourcesWithEntries(db: ReadDb, dueBy = Number.MAX_SAFE_INTEGER) {
  const resourceId = sql<string>`resource_ids[1]`.as('id');
  const rows = await db
    .selectFrom('waitlist')
    .select(resourceId)
    .distinct()
    .where('due_at', '<=', dueBy)
    .execute();
  return rows.map(({ id }) => id);
}
