import { sql } from 'kysely';
import type { Scope } from '#libs/domain/access/scope.js';
import type { Interval } from '#libs/domain/time.js';
import { TENTATIVE } from '../bookings/stored-stage.js';
import { QUARTER_MS } from '../money-moves.js';
import { within } from '../ownership/reach.js';
import type { ReadDb } from '../tables.js';

const total = <Column extends string>(column: Column) =>
  sql<number>`sum(${sql.ref(column)})::bigint`.as(column);

/** By the quarter of an hour and currency. */
export function activityIn(db: ReadDb, { startsAt, endsAt }: Interval, scope: Scope) {
  const tentative = db
    .selectFrom('bookings')
    .select([
      sql<number>`placed_at - placed_at % ${QUARTER_MS}`.as('at'),
      'resource_ids',
      'owner_ids',
      sql.lit<string>('').as('currency'),
      sql<number>`1`.as('placed'),
      sql<number>`0`.as('converted'),
      sql<number>`0`.as('revenue'),
    ])
    .where('stored_stage', 'in', TENTATIVE);
  const settled = db
    .selectFrom('activity')
    .select(['at', 'resource_ids', 'owner_ids', 'currency', 'placed', 'converted', 'revenue']);
  return db
    .selectFrom(settled.unionAll(tentative).as('activity'))
    .select(['at', 'currency', total('placed'), total('converted'), total('revenue')])
    .where('at', '>=', startsAt)
    .where('at', '<', endsAt)
    .where(within(db, 'sales', scope))
    .groupBy(['at', 'currency'])
    .execute();
}
