import type pg from 'pg';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { inTransaction, openPool } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { settleTls } from '#libs/database/tls.js';
import { unusable } from '#libs/database/unusable.js';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import { isAfter } from '#libs/event-store/event-store.js';
import { migrateJobs } from '#libs/jobs/job-runner.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import { checkpointOf, ensureReadModels } from '#projections/projector/projector.js';
import type { Config } from './config.js';
import { type EventLog, openLog } from './event-log.js';
import { migrate } from './migrations.js';
import { checkLogTail, readInstallation } from './newer-release.js';

/** Several pools, so that slow queries, busy jobs or guesses at keys never leave a commit without a connection. */
export class Database {
  events!: EventLog;
  /** Whether `restore --trial` made it. */
  trial = false;
  readonly appends: pg.Pool;
  readonly log: pg.Pool;
  readonly reads: pg.Pool;
  readonly jobs: pg.Pool;
  /** For a start or an import, whose statements may take any time. */
  readonly setUp: pg.Pool;

  private constructor(
    url: string,
    private readonly stopServer?: () => Promise<void>,
  ) {
    this.appends = openPool(url, { max: 2, silenceMs: 20_000 });
    this.log = openPool(url, { max: 4, silenceMs: 20_000 });
    this.reads = openPool(url, { max: 10, silenceMs: 20_000 });
    this.jobs = openPool(url, { max: 12, silenceMs: 60_000 });
    this.setUp = openPool(url, { max: 4, idleTimeoutMillis: 500 });
  }

  /** Connects, starting the private cluster if need be, brings the schema up to date and opens the log. */
  static async open(config: Config): Promise<Database> {
    const { DATABASE_URL, DATA_DIR } = config;
    const cluster = DATABASE_URL ? undefined : await startPrivateCluster(DATA_DIR);
    const url = cluster?.url ?? (await settleTls(DATABASE_URL!));
    const database = new Database(url, cluster && (() => cluster.stop()));
    try {
      await prepare(database, config);
      return database;
    } catch (error) {
      await database.close();
      throw unusable(url, error);
    }
  }

  async close() {
    this.events?.close();
    await Promise.all([this.appends, this.log, this.reads, this.jobs, this.setUp].map((pool) => pool.end()));
    await this.stopServer?.();
  }
}

function prepare(database: Database, config: Config) {
  const pool = database.setUp;
  return inTransaction(pool, async (lock) => {
    // Nodes that start together take turns, and a migration may be long.
    await lock.query(`set local idle_in_transaction_session_timeout = '1h';
      select pg_advisory_xact_lock(hashtext('holdfast.start'), 0)`);
    await checkServer(pool);
    const installation = await readInstallation(pool);
    if (installation && installation.sandbox !== config.sandbox) throw otherMode(config);
    database.trial = installation?.trial ?? false;
    await migrate(pool);
    await pool.query('insert into holdfast.installation values (true, $1, $2, $3) on conflict do nothing', [
      config.sandbox,
      LOG_FORMAT,
      Date.now(),
    ]);
    database.events = await openLog(config, database, { bind: true });
    await checkLogTail(pool, database.events.store);
    // From here on, older releases refuse the database.
    await pool.query('update holdfast.installation set log_format = $1 where log_format < $1', [LOG_FORMAT]);
    await migrateJobs(pool);
    await ensureReadModels(pool);
    await checkLogLength(database);
  });
}

/** A log that was restored from an older backup than its database would sell again what the database has seen sold. */
async function checkLogLength({ setUp, events }: Database) {
  const checkpoints = [await checkpointOf(setUp), await reactionsCheckpoint(setUp)];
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
const otherMode = ({ sandbox }: Config) =>
  new StartupError(
    sandbox
      ? 'This database is live, and cannot be served with --sandbox. Use another DATA_DIR or DATABASE_URL.'
      : 'This database is a sandbox. Serve it with --sandbox, or use another DATA_DIR or DATABASE_URL.',
  );
