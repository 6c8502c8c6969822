import { BULK_EVENTS, BulkAction, needsAttention } from '#libs/domain/bulk/bulk-action.js';
import { keepStates, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    bulk_actions: {
      id: string;
      requested_at: number;
      running: boolean;
      needs_attention: boolean;
      owner_ids: string[];
      state: BulkAction;
    };
  }
}

export const bulkActions: Projection = {
  eventTypes: Object.keys(BULK_EVENTS),
  tables: `
    create table bulk_actions (
      id text collate "C" primary key, requested_at bigint not null, running boolean not null,
      needs_attention boolean not null, owner_ids text[] not null, state json not null
    );
    create index on bulk_actions (requested_at, id);
    create index on bulk_actions (requested_at) where running;`,
  apply: keepStates('bulk_actions', BulkAction, (action) => ({
    // The row is written again for each step, and no query needs the long list of what is to do.
    state: { ...action, groups: undefined },
    requested_at: action.requestedAt,
    running: !action.finishedAt,
    needs_attention: needsAttention(action),
    owner_ids: [action.by.ownerId ?? []].flat(),
  })),
};
