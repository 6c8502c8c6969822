import { sql } from 'kysely';
import { type Scoped, within } from '../ownership/reach.js';
import type { ReadDb } from '../tables.js';

/** The ids, in order, of the offerings that list slots. A resource finds those whose zone it sets. */
export async function offeringsWithSlots(
  db: ReadDb,
  { resourceId, scope }: Scoped & { resourceId?: string },
) {
  let query = db
    .selectFrom('offerings')
    .select('id')
    .where(sql`definition->'timing'->>'type'`, '=', 'slots')
    .where(within(db, 'offerings', scope));
  if (resourceId) query = query.where(sql`resource_ids[1]`, '=', resourceId);
  return (await query.orderBy('id').execute()).map(({ id }) => id);
}
