/**
 * A booking is found by the ids of its resources. A resource that took a deleted one's id finds its
 * bookings by a key such as `court-1~2` instead, which the deleted one's bookings do not have.
 */
import { sql } from 'kysely';
import { type Claim, resourceIdsOf } from '#libs/domain/resource/claim.js';
import type { ReadDb } from '../tables.js';

export function resourceKeysOf(claims: readonly Claim[]) {
  const keys = resourceIdsOf(claims);
  for (const { id, generation } of claims) if (generation) keys.push(`${id}~${generation}`);
  return keys;
}

/** A condition on a row of bookings or of tallies. */
export const isOnResource = (db: ReadDb, id: string) =>
  sql<boolean>`coalesce(${db
    .selectFrom('resources')
    .select(sql`id || '~' || generation`.as('key'))
    .where('id', '=', id)
    .where('generation', '>', 0)}, ${id}) = any(resource_ids)`;
