import { sql } from 'kysely';
import type { ReadDb } from '../tables.js';

/** A value that differs after any edit of a resource or an offering. `xmin` is the transaction that wrote a row. */
export async function catalogueVersion(db: ReadDb) {
  const written = sql<string>`sum(xmin::text::bigint)::text`.as('written');
  const sums = await db
    .selectFrom('resources')
    .select(written)
    .unionAll(db.selectFrom('offerings').select(written))
    .execute();
  return sums.map((row) => row.written).join();
}
