import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';
import { allOwnedBy } from './queries.js';

/** The ids, in order, of the offerings that list slots. A resource finds those whose zone it sets. */
export async function offeringsWithSlots(
  db: ReadDb,
  { resourceId, ownerId }: { resourceId?: string; ownerId?: string },
) {
  let query = db
    .selectFrom('offerings')
    .select('id')
    .where(sql`definition->'timing'->>'type'`, '=', 'slots');
  if (resourceId) query = query.where(sql`resource_ids[1]`, '=', resourceId);
  if (ownerId) query = query.where(allOwnedBy(db, ownerId));
  return (await query.orderBy('id').execute()).map(({ id }) => id);
}
