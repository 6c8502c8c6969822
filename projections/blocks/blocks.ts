import { streamId } from '#libs/domain/decision-context.js';
import { type Block, BLOCK_EVENTS, type BlockEvent } from '#libs/domain/resource/block.js';
import { Resource } from '#libs/domain/resource/resource.js';
import type { Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    /** One that was removed stays, so that a calendar can be told to drop it. */
    blocks: {
      resource_id: string;
      id: string;
      starts_at: number;
      ends_at: number;
      removed: boolean;
      /** How many times it has changed. */
      revision: number;
      state: Block;
    };
  }
}

export const blocks: Projection = {
  tables: `create table blocks (
      starts_at bigint not null, ends_at bigint not null, revision integer not null default 0,
      removed boolean not null default false, resource_id text collate "C", id text collate "C", state jsonb not null,
      primary key (resource_id, id)
    );
    create index on blocks (resource_id, ends_at);`,
  eventTypes: [...Object.keys(BLOCK_EVENTS), 'ResourceIdReused'],

  async apply(events, transaction) {
    for (const event of events) {
      const resourceId = streamId(Resource, event.stream);
      const { type, data } = event as BlockEvent;
      if (type === 'BlockPlaced') {
        await transaction.query(
          `insert into blocks (resource_id, id, starts_at, ends_at, state) values ($1, $2, $3, $4, $5)
           on conflict (resource_id, id) do update
           set starts_at = $3, ends_at = $4, state = $5, removed = false, revision = blocks.revision + 1`,
          [resourceId, data.blockId, data.startsAt, data.endsAt, data],
        );
      } else if (type === 'BlockRemoved') {
        await transaction.query(
          'update blocks set removed = true, revision = revision + 1 where resource_id = $1 and id = $2',
          [resourceId, data.blockId],
        );
      } else if (event.type === 'ResourceIdReused') {
        await transaction.query('delete from blocks where resource_id = $1', [resourceId]);
      }
    }
  },
};
