/** Who has owned each resource, and since when. Bookings and waitlist entries take their owners from here. */
import { ownerAt, Resource } from '#libs/domain/resource/resource.js';
import { byStream, insertRows, type Projection, type Transaction } from '../projection.js';
import type { Tables } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    /** A row for each change of owner. */
    ownership: { resource_id: string; version: number; since: number; owner_id: string | null };
  }
}

export const ownership: Projection = {
  eventTypes: ['ResourceDefined'],
  tables: `
    create table ownership (
      since bigint not null, version integer, resource_id text collate "C", owner_id text collate "C",
      primary key (resource_id, version)
    );
    create index on ownership (owner_id);`,

  async apply(events, transaction) {
    const streams = byStream(Resource, events);
    const histories = await historiesOf(transaction, [...streams.keys()]);
    const changes: Tables['ownership'][] = [];
    for (const [resource_id, own] of streams) {
      let latest = histories.get(resource_id)!.at(-1);
      for (const { type, data, version, recordedAt: since } of own) {
        if (type !== 'ResourceDefined' || (latest && latest.ownerId === data.ownerId)) continue;
        latest = { ownerId: data.ownerId, since };
        changes.push({ resource_id, version, since, owner_id: data.ownerId ?? null });
      }
    }
    await insertRows(transaction, 'ownership', changes);
  },
};

async function historiesOf(transaction: Transaction, resourceIds: string[]) {
  const histories = new Map(resourceIds.map((id) => [id, [] as Resource['owners'][number][]]));
  if (!histories.size) return histories;
  const { rows } = await transaction.query<Tables['ownership']>(
    'select * from ownership where resource_id = any($1) order by resource_id, version',
    [[...histories.keys()]],
  );
  for (const { resource_id, owner_id, since } of rows)
    histories.get(resource_id)!.push({ ownerId: owner_id ?? undefined, since });
  return histories;
}

/** Reads these resources' histories once, and gives a function that says who owned some of them at an instant. */
export async function ownersLookup(transaction: Transaction, resourceIds: string[]) {
  const histories = await historiesOf(transaction, resourceIds);
  return (ids: readonly string[], instant: number) =>
    [...new Set(ids.flatMap((id) => ownerAt({ owners: histories.get(id)! }, instant) ?? []))].sort();
}
