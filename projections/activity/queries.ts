import { sql } from 'kysely';
import type { Interval } from '#libs/domain/time.js';
import { allOwnedBy } from '../catalogue/queries.js';
import type { ReadDb } from '../tables.js';

const total = <Column extends string>(column: Column) =>
  sql<number>`sum(${sql.ref(column)})::bigint`.as(column);

/** By the quarter of an hour and currency, over every offering or one owner's. */
export function activityIn(db: ReadDb, { startsAt, endsAt }: Interval, ownerId?: string) {
  const query = db
    .selectFrom('activity')
    .select(['at', 'currency', total('placed'), total('converted'), total('revenue')])
    .where('at', '>=', startsAt)
    .where('at', '<', endsAt)
    .groupBy(['at', 'currency']);
  if (!ownerId) return query.execute();
  return query
    .where('offering_id', 'in', db.selectFrom('offerings').select('id').where(allOwnedBy(db, ownerId)))
    .execute();
}
