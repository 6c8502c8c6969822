import { type Scoped, within } from '../ownership/reach.js';
import { mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

/** Newest first. */
export async function listBulkActions(
  db: ReadDb,
  { scope, needsAttention }: Scoped & { needsAttention?: boolean },
  page: PageRequest,
) {
  let query = db
    .selectFrom('bulk_actions')
    .select(['id', 'state'])
    .where(within(db, 'bulkActions', scope));
  if (needsAttention !== undefined) query = query.where('needs_attention', '=', needsAttention);
  return mapPage(
    await pageOf(query, page, { rank: 'requested_at', newestFirst: true }),
    ({ state }) => state,
  );
}

/** Oldest first. */
export async function runningBulkActions(db: ReadDb) {
  const rows = await db
    .selectFrom('bulk_actions')
    .select('id')
    .where('running', '=', true)
    .orderBy('requested_at')
    .execute();
  return rows.map(({ id }) => id);
}
