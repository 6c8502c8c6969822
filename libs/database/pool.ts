import type { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';

/** Our bigints are instants, amounts and counts, which all fit a number. Positions are cast to text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

interface PoolOptions extends pg.PoolConfig {
  /** A connection that owes an answer and says nothing for this long is dropped. Absent: never. */
  readonly silenceMs?: number;
}

export function openPool(url: string, { silenceMs, ...options }: PoolOptions = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'holdfast',
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    types,
    ...options,
  });
  // A lost connection fails the query that uses it, and the pool replaces it. Without these
  // listeners it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  if (silenceMs) pool.on('connect', (client) => dropIfSilent(client, silenceMs));
  return pool;
}

/** Not the driver's `query_timeout`: that fails the query, and lets a query builder put the dead connection back. */
function dropIfSilent(client: pg.PoolClient, silenceMs: number) {
  const driver = client as unknown as { readyForQuery: boolean; connection: { stream: Socket } };
  const { stream } = driver.connection;
  stream.setTimeout(silenceMs).on('timeout', () => {
    if (!driver.readyForQuery) stream.destroy(new Error('Connection terminated: the database is silent'));
  });
}

export const typedQueries = <Tables>(pool: pg.Pool) =>
  new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

/** Whether an error says that the database is away or overwhelmed, and not that the query is wrong. */
export function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) {
    // A quota or a limit on file size, unlike a full disk, has no code of its own.
    if (error.code === 'XX000') return /^could not (write|extend)/.test(error.message);
    return /^(08|53|55P03|57|58|25006|25P03|40)/.test(error.code ?? '');
  }
  // The driver gives its own connection errors no code.
  const { syscall, message = '' } = (
    error instanceof AggregateError ? error.errors[0] : error
  ) as NodeJS.ErrnoException;
  return (
    Boolean(syscall) ||
    /^(Connection terminated|Query read timeout|timeout exceeded|Client has encountered)/.test(message)
  );
}

const NO_SUCH_TABLE = ['42P01', '3F000'];

/** What `work` gives, or undefined if a table or a schema that it needs is not there. */
export const unlessTableIsMissing = <Result>(work: Promise<Result>) =>
  work.catch((error: unknown) => {
    if (error instanceof pg.DatabaseError && NO_SUCH_TABLE.includes(error.code!)) return undefined;
    throw error;
  });

/** Commits what `work` does, or on any error nothing. */
export async function inTransaction<Result>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<Result>) {
  const client = await pool.connect();
  try {
    // A node that freezes in here would otherwise hold its locks against the others for ever.
    await client.query(
      'begin isolation level read committed; set local idle_in_transaction_session_timeout = 60000',
    );
    const result = await work(client);
    await client.query('commit');
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** For a transaction that stays open while long work is done elsewhere. */
export const allowIdling = (transaction: pg.ClientBase) =>
  transaction.query('set local idle_in_transaction_session_timeout = 0');

/** Runs `work` while no other work of this name does, on any node. It must use another pool, which waiters cannot use up. */
export const oneAtATime = <Result>(pool: pg.Pool, name: string, work: () => Promise<Result>) =>
  inTransaction(pool, async (lock) => {
    await lock.query(`select pg_advisory_xact_lock(hashtext('holdfast.named'), hashtext($1))`, [name]);
    return work();
  });
