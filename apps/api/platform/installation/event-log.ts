import type pg from 'pg';
import { StartupError } from '#libs/database/startup-error.js';
import {
  type EventStore,
  LOG_START,
  type NewEvent,
  type Position,
  type StoredEvent,
} from '#libs/event-store/event-store.js';
import { fillEmptyLog, splitIntoAppends } from '#libs/event-store/postgres/bulk.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';
import { boundLogId } from '#libs/installation/installation-row.js';
import type { Config } from './config.js';

/** The configured log, with what export, import and verify need beyond the port. */
export interface EventLog {
  readonly store: EventStore;
  /** Whether its positions count 1, 2, 3. */
  readonly gapless: boolean;
  splitIntoAppends(page: StoredEvent[]): Promise<StoredEvent[][]>;
  /** Returns the new head, or undefined if the log already has events. */
  fill(transaction: pg.ClientBase, appends: AsyncIterable<NewEvent[]>): Promise<Position | undefined>;
  /** To be called once the transaction of `fill` has committed. */
  filled(): Promise<void>;
  close(): void;
}

export interface LogPools {
  readonly log: pg.Pool;
  readonly appends: pg.Pool;
}

/**
 * Opens the log that this database was made for, and refuses any other: its snapshots, checkpoints
 * and read models would be wrong there. With `bind`, a new database is tied to the configured log.
 */
export async function openLog(config: Config, pools: LogPools, { bind = false } = {}): Promise<EventLog> {
  const boundTo = await boundLogId(pools.log);
  if (!config.EVENT_STORE_URL) {
    if (boundTo) throw new StartupError("This database's log is on EventStoreDB. Set EVENT_STORE_URL.");
    return postgresLog(pools);
  }

  if ((await postgresLog(pools).store.head()) !== LOG_START || (!boundTo && !bind)) {
    throw new StartupError(
      "This database's log is in PostgreSQL. Unset EVENT_STORE_URL, or export the log and import it with a new database.",
    );
  }
  // Loaded only now, because the client is large and has a native part.
  const { openKurrentLog } = await import('./kurrent-log.js');
  return openKurrentLog(config, pools, boundTo);
}

const postgresLog = ({ log, appends }: LogPools): EventLog => ({
  store: new PostgresEventStore(log, appends),
  gapless: true,
  splitIntoAppends: (page) => splitIntoAppends(log, page),
  fill: fillEmptyLog,
  filled: () => Promise.resolve(),
  close() {},
});
