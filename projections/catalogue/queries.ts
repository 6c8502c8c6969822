import { sql } from 'kysely';
import type { Listing } from '#libs/domain/resource/resource-events.js';
import { type Scoped, within } from '../ownership/reach.js';
import { pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export interface ResourceFilter extends Scoped {
  readonly id?: string;
  readonly ownerId?: string;
  readonly kind?: string;
  readonly status?: Listing;
}

function resources(db: ReadDb, { id, scope, ownerId, kind, status }: ResourceFilter) {
  let query = db
    .selectFrom('resources')
    .select(['id', 'status', 'definition'])
    .where(within(db, 'resources', scope));
  if (id) query = query.where('id', '=', id);
  if (ownerId) query = query.where('owner_id', '=', ownerId);
  if (kind) query = query.where('kind', '=', kind);
  return status ? query.where('status', '=', status) : query.where('status', '<>', 'deleted');
}

export const findResource = (db: ReadDb, filter: ResourceFilter) => resources(db, filter).executeTakeFirst();

export const listResources = (db: ReadDb, filter: ResourceFilter, page: PageRequest) =>
  pageOf(resources(db, filter), page);

/** The zone in the settings, or else the one that most resources have. UTC comes last: a resource has it by default. */
export async function businessZone(db: ReadDb): Promise<string> {
  const zone = sql<string>`definition->>'timeZone'`;
  const mostCommon = db
    .selectFrom('resources')
    .select(zone.as('time_zone'))
    .where('status', '<>', 'deleted')
    .where(zone, '<>', 'UTC')
    .groupBy('time_zone')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('time_zone')
    .limit(1);
  return (await chosenZone(db)) ?? (await mostCommon.executeTakeFirst())?.time_zone ?? 'UTC';
}

const chosenZone = async (db: ReadDb) =>
  (await db.selectFrom('business_zone').select('time_zone').executeTakeFirst())?.time_zone;

/** The zone of totals and files. It is never guessed from the resources, or adding one could shift a report's days. */
export const reportZone = async (db: ReadDb, asked: { timeZone?: string }) =>
  asked.timeZone ?? (await chosenZone(db)) ?? 'UTC';

export interface OfferingFilter extends Scoped {
  readonly id?: string;
  readonly resourceId?: string;
  readonly active?: boolean;
  readonly archived?: boolean;
  /** Those for which `isOnSite` holds. */
  readonly onSite?: true;
}

/** A condition on an offering that draws on this resource, and not on a deleted one that had its id. */
const drawsOn = (db: ReadDb, resourceId: string) =>
  sql<boolean>`resource_ids @> ${[resourceId]} and exists ${db
    .selectFrom('resources')
    .select('id')
    .where('id', '=', resourceId)
    .where(
      sql<boolean>`(generation = 0 or generations @> jsonb_build_array(jsonb_build_object('resourceId', id, 'generation', generation)))`,
    )}`;

const IS_ON_SITE = sql<boolean>`active and not archived and (definition->'channels')::jsonb @> '"site"'
  and definition->>'walkInOnly' is distinct from 'true'`;

function offerings(db: ReadDb, { id, resourceId, scope, active, archived, onSite }: OfferingFilter) {
  let query = db
    .selectFrom('offerings')
    .select(['id', 'generations', 'definition'])
    .where(within(db, 'offerings', scope));
  if (id) query = query.where('id', '=', id);
  if (resourceId) query = query.where(drawsOn(db, resourceId));
  if (onSite) query = query.where(IS_ON_SITE);
  if (archived !== undefined) query = query.where('archived', '=', archived);
  return active === undefined ? query : query.where('active', '=', active);
}

export const findOffering = (db: ReadDb, filter: OfferingFilter) => offerings(db, filter).executeTakeFirst();

export const listOfferings = (db: ReadDb, filter: OfferingFilter, page: PageRequest) =>
  pageOf(offerings(db, filter), page);

/** The ids of all pictures that any offering has, published or not. */
export async function picturesOfOfferings(db: ReadDb) {
  const id = sql<string>`json_array_elements(definition->'pictures')->>'id'`;
  return (await db.selectFrom('offerings').select(id.as('id')).execute()).map((row) => row.id);
}
