import { createHash } from 'node:crypto';
import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';
import { LOG_START, type Position, type StoredEvent } from '#libs/event-store/event-store.js';
import { checkpointed } from '#libs/event-store/postgres/checkpointed.js';
import { availability } from '../availability/availability.js';
import { carts } from '../carts/carts.js';
import { catalogue } from '../catalogue/catalogue.js';
import { customers } from '../customers/customers.js';
import { keys } from '../keys/keys.js';
import { ownership } from '../ownership/ownership.js';
import type { Transaction } from '../projection.js';
import { replayIndex } from '../replay-index/replay-index.js';
import { waitlist } from '../waitlist/waitlist.js';

/** Holds nothing but what the log gives. Drop it, and the next start builds it again. */
export const READ_SCHEMA = 'holdfast_read';

/** `ownership` comes before those that read it. */
const PROJECTIONS = [catalogue, ownership, carts, availability, replayIndex, waitlist, keys, customers];

/** Raise this when rows come to be worked out differently, though their tables stay the same. */
const REVISION = 1;

const TABLES = PROJECTIONS.map(({ tables }) => tables).join('\n');
const DEFINITION = createHash('sha256').update(`${REVISION}${TABLES}`).digest('hex');

export const createTables = (schema: string) => `set local search_path = ${schema}; ${TABLES}`;

/** Whether the read models in a schema are as this release defines them. */
export async function stateOf(client: pg.Pool | pg.ClientBase, schema = READ_SCHEMA) {
  const { rows } = await client.query<{ definition: string | null }>(
    `select obj_description(to_regnamespace($1), 'pg_namespace') as definition`,
    [schema],
  );
  const { definition } = rows[0]!;
  if (definition === null) return 'missing';
  return definition === DEFINITION ? 'current' : 'other_release';
}

export async function checkpointOf(client: pg.Pool | pg.ClientBase, schema = READ_SCHEMA) {
  const { rows } = await client.query<{ position: Position }>(`select position from ${schema}.checkpoint`);
  return rows[0]!.position;
}

/** Makes the read models anew, empty, unless they are there and as this release defines them. */
export function ensureReadModels(pool: pg.Pool, schema = READ_SCHEMA) {
  return inTransaction(pool, async (transaction) => {
    if ((await stateOf(transaction, schema)) === 'current') return;
    await transaction.query(`
      drop schema if exists ${schema} cascade;
      create schema ${schema};
      comment on schema ${schema} is '${DEFINITION}';
      create table ${schema}.checkpoint (position text not null);
      insert into ${schema}.checkpoint values ('${LOG_START}');
      ${createTables(schema)}`);
  });
}

export const wholeTablePlans = (setting: 'on' | 'off') =>
  ['seqscan', 'hashjoin', 'mergejoin'].map((plan) => `set local enable_${plan} = ${setting};`).join('');

export async function project(events: StoredEvent[], transaction: Transaction, schema: string) {
  // Statistics lag far behind a table that is filling fast, and every statement here goes by key.
  await transaction.query(`set local search_path = ${schema}; ${wholeTablePlans('off')}`);
  for (const projection of PROJECTIONS) await projection.apply(events, transaction);
}

/** All read models share one checkpoint, so a query that joins them sees one moment of the log. */
export const projector = (pool: pg.Pool, schema = READ_SCHEMA) =>
  checkpointed(pool, `${schema}.checkpoint`, (events, transaction) => project(events, transaction, schema));
