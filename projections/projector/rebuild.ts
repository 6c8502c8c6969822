import pRetry from 'p-retry';
import pg from 'pg';
import { logPages } from '#libs/audit/pages.js';
import { inTransaction } from '#libs/database/pool.js';
import { type EventStore, isAfter, type Position } from '#libs/event-store/event-store.js';
import type { Transaction } from '../projection.js';
import { checkpointOf, ensureReadModels, project, projector, READ_SCHEMA } from './projector.js';

/** Where a rebuild works. What an interrupted one leaves here, the next goes on with. */
export const REBUILD_SCHEMA = 'holdfast_rebuild';

const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';

export interface RebuildReports {
  onProgress(reached: Position, head: Position): void;
  /** Something, such as a backup, is using the live tables. */
  onWait(): void;
}

/** Builds the read models beside the live ones, and swaps them in once they have caught up. */
export async function rebuildReadModels(pool: pg.Pool, store: EventStore, reports: RebuildReports) {
  await ensureReadModels(pool);
  await ensureReadModels(pool, REBUILD_SCHEMA);
  await catchUp(pool, store, REBUILD_SCHEMA, reports);
  const tables = await tablesIn(pool, REBUILD_SCHEMA);
  await pool.query(`analyze ${tables.map((table) => `${REBUILD_SCHEMA}.${table}`).join()}`);

  const trySwap = async () => {
    await catchUp(pool, store, REBUILD_SCHEMA, reports);
    return inTransaction(pool, (transaction) => swap(transaction, store));
  };
  return pRetry(trySwap, {
    retries: Infinity,
    maxTimeout: 5_000,
    shouldRetry({ error }) {
      const busy = error instanceof pg.DatabaseError && [LOCK_NOT_AVAILABLE, DEADLOCK].includes(error.code!);
      if (busy) reports.onWait();
      return busy;
    },
  });
}

/** Follows the log until a round needs no more than one page. */
export async function catchUp(
  pool: pg.Pool,
  store: EventStore,
  schema: string,
  reports: Pick<RebuildReports, 'onProgress'>,
) {
  const subscriber = projector(pool, schema);
  let reached = await checkpointOf(pool, schema);
  for (let pages = Infinity; pages > 1;) {
    const head = await store.head();
    for (pages = 0; isAfter(head, reached); pages++) {
      reached = await subscriber.advance(async (checkpoint) => {
        for await (const page of logPages(store, checkpoint, await store.head())) return page;
        return [];
      });
      reports.onProgress(reached, head);
    }
  }
}

/**
 * A table lock, not the usual row lock, stops the nodes' projectors before they have read their
 * checkpoint, so they wake to the new one. That is at or after any position that they remember.
 * Readers queue behind the drop, so it gives up quickly if a long reader is in its way.
 */
async function swap(transaction: Transaction, store: EventStore): Promise<Position> {
  await transaction.query(
    `set local lock_timeout = 1000; lock table ${REBUILD_SCHEMA}.checkpoint, ${READ_SCHEMA}.checkpoint`,
  );
  let reached = await checkpointOf(transaction, REBUILD_SCHEMA);
  for await (const page of logPages(store, reached, await store.head())) {
    await project(page, transaction, REBUILD_SCHEMA);
    reached = page.at(-1)!.position;
  }
  await transaction.query(`update ${REBUILD_SCHEMA}.checkpoint set position = $1`, [reached]);
  await transaction.query(`
    set local lock_timeout = 200;
    drop schema ${READ_SCHEMA} cascade;
    alter schema ${REBUILD_SCHEMA} rename to ${READ_SCHEMA}`);
  return reached;
}

async function tablesIn(pool: pg.Pool, schema: string) {
  const sql = 'select tablename from pg_tables where schemaname = $1';
  return (await pool.query<{ tablename: string }>(sql, [schema])).rows.map(({ tablename }) => tablename);
}
