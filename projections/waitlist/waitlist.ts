import { entryDueAt } from '#libs/domain/queueing/serve.js';
import { Entry, ENTRY_EVENTS, isWaiting } from '#libs/domain/waitlist/entry.js';
import { ownersLookup } from '../ownership/ownership.js';
import { foldStates, insertRows, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    waitlist: {
      id: string;
      status: Entry['status'];
      waiting: boolean;
      joined_at: number;
      due_at: number | null;
      offering_id: string;
      customer_id: string;
      resource_ids: string[];
      owner_ids: string[];
      state: Entry;
    };
  }
}

export const waitlist: Projection = {
  eventTypes: Object.keys(ENTRY_EVENTS),
  tables: `
    create table waitlist (
      id text collate "C" primary key, status text not null, waiting boolean not null, joined_at bigint not null,
      due_at bigint, offering_id text not null, customer_id text not null, resource_ids text[] not null,
      owner_ids text[] not null, state json not null
    );
    create index on waitlist (joined_at, id);
    create index on waitlist (customer_id);
    create index on waitlist (due_at) where due_at is not null;
    create index on waitlist using gin (resource_ids) where waiting;`,

  async apply(events, transaction) {
    const entries = (await foldStates('waitlist', Entry, events, transaction)).map(({ state }) => state);
    const ownersAt = await ownersLookup(
      transaction,
      entries.flatMap(({ resourceIds }) => resourceIds),
    );
    const rows = entries.map((entry) => ({
      id: entry.id,
      status: entry.status,
      waiting: isWaiting(entry),
      joined_at: entry.joinedAt,
      due_at: entryDueAt(entry),
      offering_id: entry.offeringId,
      customer_id: entry.customerId,
      resource_ids: entry.resourceIds,
      owner_ids: ownersAt(entry.resourceIds, entry.joinedAt),
      state: entry,
    }));
    await insertRows(transaction, 'waitlist', rows);
  },
};
