import type pg from 'pg';
import { inTransaction, openPool } from '#libs/database/pool.js';
import { startPrivateCluster } from '#libs/database/private-cluster.js';
import { StartupError } from '#libs/database/startup-error.js';
import { LOG_FORMAT } from '#libs/domain/events.js';
import { isAfter } from '#libs/event-store/event-store.js';
import { migrateJobs, reactionsCheckpoint } from '#libs/jobs/job-runner.js';
import { checkpointOf, ensureReadModels } from '#projections/projector.js';
import type { Config } from './config.js';
import { type EventLog, openLog } from './event-log.js';
import { migrate } from './migrations.js';

/** Four pools, so that slow queries, busy jobs or guesses at keys never leave a commit without a connection. */
export class Database {
  events!: EventLog;
  readonly appends: pg.Pool;
  readonly log: pg.Pool;
  readonly reads: pg.Pool;
  readonly jobs: pg.Pool;

  private constructor(
    url: string,
    private readonly stopServer?: () => Promise<void>,
  ) {
    this.appends = openPool(url, { max: 2, query_timeout: 20_000 });
    this.log = openPool(url, { max: 4, query_timeout: 20_000 });
    this.reads = openPool(url, { max: 10 });
    this.jobs = openPool(url, { max: 12 });
  }

  /** Connects, starting the private cluster if need be, brings the schema up to date and opens the log. */
  static async open(config: Config): Promise<Database> {
    const { DATABASE_URL, DATA_DIR } = config;
    const cluster = DATABASE_URL ? undefined : await startPrivateCluster(DATA_DIR);
    const url = DATABASE_URL ?? cluster!.url;
    const database = new Database(url, cluster && (() => cluster.stop()));
    try {
      await prepare(database, config);
      return database;
    } catch (error) {
      await database.close();
      throw error instanceof StartupError
        ? error
        : new StartupError(`Cannot use the database at ${placeOf(url)}: ${explain(error)}`);
    }
  }

  async close() {
    this.events?.close();
    await Promise.all([this.appends, this.log, this.reads, this.jobs].map((pool) => pool.end()));
    await this.stopServer?.();
  }
}

/** The host alone, because the rest of the address holds the password. */
const placeOf = (url: string) => (URL.canParse(url) && new URL(url).host) || 'DATABASE_URL';

function explain(error: unknown): string {
  const { message } = (error instanceof AggregateError ? error.errors[0] : error) as Error;
  return message.startsWith('corrupted migrations')
    ? 'a newer release of Holdfast has written to it.'
    : `${message}.`;
}

function prepare(database: Database, config: Config) {
  const pool = database.reads;
  return inTransaction(pool, async (lock) => {
    // Nodes that start together take turns.
    await lock.query(`select pg_advisory_xact_lock(hashtext('holdfast.start'), 0)`);
    await checkServer(pool);
    await migrate(pool);
    await checkInstallation(pool, config.sandbox);
    database.events = await openLog(config, database, { bind: true });
    await migrateJobs(pool);
    await ensureReadModels(pool);
    await checkLogLength(database);
  });
}

/** A log that was restored from an older backup than its database would sell again what the database has seen sold. */
async function checkLogLength({ reads, events }: Database) {
  const checkpoints = [await checkpointOf(reads), await reactionsCheckpoint(reads)];
  const head = await events.store.head();
  const ahead = checkpoints.find((checkpoint) => isAfter(checkpoint, head));
  if (!ahead) return;
  throw new StartupError(
    `The log ends at position ${head}, but this database has followed it to ${ahead}. Restore a later backup of the log, or an earlier one of the database.`,
  );
}

async function checkServer(pool: pg.Pool) {
  const { rows } = await pool.query<{ version: number; encoding: string; isolation: string }>(
    `select current_setting('server_version_num')::integer as version, current_setting('server_encoding') as encoding,
       current_setting('default_transaction_isolation') as isolation`,
  );
  const { version, encoding, isolation } = rows[0]!;
  if (version < 150_000) throw new StartupError('DATABASE_URL must point to PostgreSQL 15 or later.');
  if (encoding !== 'UTF8')
    throw new StartupError(`The database's encoding is ${encoding}; create it with UTF8.`);
  // An append must see what was committed while it waited for the lock.
  if (!isolation.startsWith('read')) {
    throw new StartupError(
      `The database's default_transaction_isolation is ${isolation}. Set it to 'read committed' for Holdfast's database or role.`,
    );
  }
}

/** A test clock or pretend payments must never touch real bookings, nor the reverse. */
async function checkInstallation(pool: pg.Pool, sandbox: boolean) {
  await pool.query('insert into holdfast.installation values (true, $1, $2, $3) on conflict do nothing', [
    sandbox,
    LOG_FORMAT,
    Date.now(),
  ]);
  const { rows } = await pool.query<{ sandbox: boolean; log_format: number }>(
    'select * from holdfast.installation',
  );
  if (rows[0]!.log_format > LOG_FORMAT)
    throw new StartupError('A newer release of Holdfast has written to this database.');
  if (rows[0]!.sandbox === sandbox) return;
  throw new StartupError(
    sandbox
      ? 'This database is live, and cannot be served with --sandbox. Use another DATA_DIR or DATABASE_URL.'
      : 'This database is a sandbox. Serve it with --sandbox, or use another DATA_DIR or DATABASE_URL.',
  );
}
