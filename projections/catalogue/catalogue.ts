import { candidatesOf, type OfferingDefinition } from '#libs/domain/offering/definition.js';
import { OFFERING_EVENTS } from '#libs/domain/offering/offering-events.js';
import { Offering } from '#libs/domain/offering/offering.js';
import type { Listing } from '#libs/domain/resource/resource-events.js';
import { Resource, type ResourceDefinition } from '#libs/domain/resource/resource.js';
import { type Settings, SETTINGS_EVENTS } from '#libs/domain/settings/settings.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { byStream, deleteRows, fold, insertRows, type Projection, type Transaction } from '../projection.js';
import type { Tables } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    resources: {
      id: string;
      status: Listing;
      owner_id: string | null;
      kind: string | null;
      generation: number;
      former: Resource['former'];
      definition: ResourceDefinition;
    };
    offerings: {
      id: string;
      resource_ids: string[];
      active: boolean;
      archived: boolean;
      generations: NonNullable<Offering['generations']>;
      /** Null if it has none. */
      reminders: NonNullable<OfferingDefinition['reminders']> | null;
      definition: OfferingDefinition;
    };
    /** One row if the settings name a zone, and otherwise none. */
    business_zone: { time_zone: string };
  }
}

export const catalogue: Projection = {
  eventTypes: [
    ...['ResourceDefined', 'ResourceListingChanged', 'ResourceIdReused'],
    ...Object.keys({ ...OFFERING_EVENTS, ...SETTINGS_EVENTS }),
  ],
  tables: `
    create table resources (
      id text collate "C" primary key, status text not null, owner_id text, kind text,
      generation integer not null, former jsonb not null, definition json not null
    );
    create index on resources (owner_id);
    create table offerings (
      id text collate "C" primary key, resource_ids text[] not null, active boolean not null, archived boolean not null,
      generations jsonb not null, reminders jsonb, definition json not null
    );
    create index on offerings using gin (resource_ids);
    create table business_zone (time_zone text primary key);`,
  async apply(events, transaction) {
    await saveResources(events, transaction);
    await saveOfferings(events, transaction);
    await saveBusinessZone(events, transaction);
  },
};

async function saveResources(events: StoredEvent[], transaction: Transaction) {
  const streams = byStream(Resource, events);
  if (!streams.size) return;
  const { rows } = await transaction.query<Tables['resources']>(
    'delete from resources where id = any($1) returning *',
    [[...streams.keys()]],
  );
  const before = new Map(rows.map((row) => [row.id, row]));
  const after = [...streams].map(([id, own]) => {
    const { status, generation, former, definition } = fold(
      Resource,
      { ...Resource.initial, ...before.get(id) },
      own,
    );
    return {
      id,
      status,
      owner_id: definition!.ownerId,
      kind: definition!.kind,
      generation,
      former: JSON.stringify(former),
      definition,
    };
  });
  await insertRows(transaction, 'resources', after);
}

async function saveOfferings(events: StoredEvent[], transaction: Transaction) {
  const streams = byStream(Offering, events);
  const rows = [...streams].map(([id, own]) => {
    const { definition, generations = [] } = own.at(-1)!.data;
    return {
      id,
      resource_ids: definition.draws.flatMap(candidatesOf),
      active: definition.active,
      archived: definition.archived ?? false,
      generations: JSON.stringify(generations),
      reminders: definition.reminders?.length ? JSON.stringify(definition.reminders) : null,
      definition,
    };
  });
  await deleteRows(transaction, 'offerings', [...streams.keys()]);
  await insertRows(transaction, 'offerings', rows);
}

async function saveBusinessZone(events: StoredEvent[], transaction: Transaction) {
  const settings = events.findLast(({ type }) => type === 'SettingsChanged')?.data as Settings | undefined;
  if (!settings) return;
  await transaction.query('delete from business_zone');
  if (settings.timeZone) await insertRows(transaction, 'business_zone', [{ time_zone: settings.timeZone }]);
}
