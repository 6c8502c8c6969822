import type pg from 'pg';
import { Fault } from '#libs/audit/fault.js';
import { logPages } from '#libs/audit/pages.js';
import { type EventStore, isAfter, LOG_START, type Position } from '#libs/event-store/event-store.js';
import type { Transaction } from '../projection.js';
import { READ_SCHEMA, readCheckpoint } from './checkpoint.js';
import { createTables, MODELS, tablesOf } from './models.js';
import { type OnProgress, project, wholeTablePlans } from './projector.js';

const REPLAY_SCHEMA = 'pg_temp';

type Row = Record<string, unknown>;

/**
 * Replays the log into temporary tables, as far as the live ones have come, and throws a `Fault` for
 * the first row that differs. It sees one moment of the live tables, and commits nothing.
 */
export async function compareWithReplay(
  pool: pg.Pool,
  store: EventStore,
  onProgress: OnProgress,
): Promise<Position> {
  const client = await pool.connect();
  try {
    const live = tablesOf(MODELS).map((table) => `${READ_SCHEMA}.${table}`);
    // The lock only keeps a rebuild from swapping the tables meanwhile.
    await client.query(`
      begin isolation level repeatable read;
      lock table ${live.join()} in access share mode;
      ${createTables(REPLAY_SCHEMA)}`);
    const { position: upTo } = await readCheckpoint(client);
    if (isAfter(upTo, await store.head())) {
      throw new Fault(
        'read_model',
        `The read models have seen position ${upTo}, and the log ends before it.`,
      );
    }
    for await (const page of logPages(store, LOG_START, upTo)) {
      await project(page, client, REPLAY_SCHEMA);
      onProgress(page.at(-1)!.position, upTo);
    }
    await client.query(wholeTablePlans('on'));
    for (const { name, key } of await replayedTables(client)) await compareTable(client, name, key);
    return upTo;
  } finally {
    client.release(true);
  }
}

async function replayedTables(transaction: Transaction) {
  const { rows } = await transaction.query<{ name: string; key: string[] }>(
    `select relname as name, array(
       select attname::text from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
       where indrelid = pg_class.oid and indisprimary) as key
     from pg_class where relnamespace = pg_my_temp_schema() and relkind = 'r' order by oid`,
  );
  return rows;
}

async function compareTable(transaction: Transaction, table: string, key: string[]) {
  // Equal text is the quick way to agree. Only JSON whose keys are in another order needs parsing.
  const { rows } = await transaction.query<{ live: Row | null; replayed: Row | null }>(
    `select to_jsonb(live) as live, to_jsonb(replayed) as replayed
     from ${READ_SCHEMA}.${table} live full join ${REPLAY_SCHEMA}.${table} replayed using (${key.join()})
     where case when live::text = replayed::text then false else to_jsonb(live) is distinct from to_jsonb(replayed) end
     limit 1`,
  );
  if (!rows[0]) return;
  const { live, replayed } = rows[0];
  const row = key.map((column) => `${column} ${String((live ?? replayed)![column])}`).join(', ');
  const what =
    live && replayed ? difference(live, replayed) : live ? 'the log gives no such row' : 'it is missing';
  throw new Fault('read_model', `Table ${table}, row with ${row}: ${what}.`);
}

function difference(live: Row, replayed: Row, path = ''): string {
  const show = (value: unknown) => JSON.stringify(value) ?? 'absent';
  const field = Object.keys({ ...live, ...replayed }).find(
    (name) => show(live[name]) !== show(replayed[name]),
  );
  if (field === undefined) return `${path || 'it'} differs`;
  const [a, b] = [live[field], replayed[field]];
  return a instanceof Object && b instanceof Object
    ? difference(a as Row, b as Row, `${path}${field}.`)
    : `${path}${field} is ${show(a)}, and the log gives ${show(b)}`;
}
