/** What things are called, whatever has become of them: a booking outlasts its resource and its offering. */
import { sql } from 'kysely';
import type { Scope } from '#libs/domain/access/scope.js';
import { TENTATIVE } from '../bookings/stored-stage.js';
import { withId } from '../ids.js';
import { within } from '../ownership/reach.js';
import type { ReadDb } from '../tables.js';

type Catalogue = 'resources' | 'offerings';

const NAME = sql<string>`definition->>'name'`;

export async function namesOf(db: ReadDb, table: Catalogue, ids: Iterable<string>) {
  const rows = await db
    .selectFrom(table)
    .select(['id', NAME.as('name')])
    .where(withId(ids))
    .execute();
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** The deleted resources that had these ids before, oldest first. An id that was never reused is left out. */
export async function formerResources(db: ReadDb, ids: Iterable<string>) {
  const rows = await db
    .selectFrom('resources')
    .select(['id', 'former'])
    .where(withId(ids))
    .where('generation', '>', 0)
    .execute();
  return new Map(
    rows.map(({ id, former }) => [id, former.map(({ definition, until }) => ({ ...definition, until }))]),
  );
}

export async function zonesOf(db: ReadDb, resourceIds: Iterable<string>) {
  const zone = sql<string>`definition->>'timeZone'`.as('zone');
  const rows = await db.selectFrom('resources').select(['id', zone]).where(withId(resourceIds)).execute();
  return new Map(rows.map(({ id, zone }) => [id, zone]));
}

/** In any letter case. */
export async function idsNamed(db: ReadDb, table: Catalogue, name: string) {
  const rows = await db
    .selectFrom(table)
    .select(['id', NAME.as('name')])
    .orderBy('id')
    .execute();
  return rows.filter((row) => row.name.toLowerCase() === name.toLowerCase()).map(({ id }) => id);
}

/** What may be named within a scope: its resources, and all that its bookings and waitlist entries are for. */
export async function knownWithin(db: ReadDb, scope: Scope) {
  const sold = (table: 'tallies' | 'bookings' | 'waitlist') =>
    db
      .selectFrom(table)
      .select(['offering_id', 'resource_ids'])
      .distinct()
      .where(within(db, 'sales', scope));
  const sales = [
    ...(await sold('tallies').execute()),
    ...(await sold('bookings').where(sql.ref('stored_stage'), 'in', TENTATIVE).execute()),
    ...(await sold('waitlist').execute()),
  ];
  const owned = (
    await db
      .selectFrom('resources')
      .select('id')
      .where(within(db, 'resources', scope))
      .execute()
  ).map(({ id }) => id);
  const offered = await db
    .selectFrom('offerings')
    .select('id')
    .where(sql<boolean>`resource_ids && ${owned}`)
    .execute();
  return {
    resources: new Set([...owned, ...sales.flatMap(({ resource_ids }) => resource_ids)]),
    offerings: new Set([...offered.map(({ id }) => id), ...sales.map(({ offering_id }) => offering_id)]),
  };
}
