import { sql } from 'kysely';
import { candidatesOf } from '#libs/domain/offering/definition.js';
import { saleStatusOf } from '#libs/domain/offering/sale-status.js';
import type { ReadDb, Tables } from '../tables.js';

type Row = Pick<Tables['offerings'], 'definition' | 'generations'>;

/** Reads the resources of these offerings at once, and returns what says whether each is on sale. */
export async function saleStatusReader(db: ReadDb, offerings: Row[]) {
  const ids = new Set(offerings.flatMap(({ definition }) => definition.draws.flatMap(candidatesOf)));
  const rows = await db
    .selectFrom('resources')
    .select(['id', 'status', 'former', 'definition'])
    .where('id', '=', sql<string>`any(${[...ids]})`)
    .execute();
  const resources = new Map(rows.map((row) => [row.id, row]));
  return ({ definition, generations }: Row) =>
    saleStatusOf({ ...definition, generations }, (id) => resources.get(id)!);
}
