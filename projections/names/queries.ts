/** What things are called, whatever has become of them: a booking outlasts its resource and its offering. */
import { sql } from 'kysely';
import { TENTATIVE } from '../bookings/stored-stage.js';
import { withId } from '../ids.js';
import { withinReachOf } from '../ownership/reach.js';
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

/** What an owner may be told the names of: their resources, and all that their bookings and waitlist entries are for. */
export async function knownToOwner(db: ReadDb, ownerId: string) {
  const sold = (table: 'tallies' | 'bookings' | 'waitlist') =>
    db.selectFrom(table).select(['offering_id', 'resource_ids']).distinct().where(withinReachOf(ownerId));
  const sales = [
    ...(await sold('tallies').execute()),
    ...(await sold('bookings').where(sql.ref('stored_stage'), 'in', TENTATIVE).execute()),
    ...(await sold('waitlist').execute()),
  ];
  const owned = (await db.selectFrom('resources').select('id').where('owner_id', '=', ownerId).execute()).map(
    ({ id }) => id,
  );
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
