import type pg from 'pg';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { openPool } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { settleTls } from '#libs/database/tls.js';
import { unusable } from '#libs/database/unusable.js';
import { isAfter, LOG_START } from '#libs/event-store/event-store.js';
import { raiseLogFormat, recordInstallation } from '#libs/installation/installation-row.js';
import { migrate } from '#libs/installation/migrations.js';
import { checkLogTail, readInstallation } from '#libs/installation/newer-release.js';
import { checkServer, inStartUpTurn } from '#libs/installation/start-up.js';
import { migrateJobs } from '#libs/jobs/job-runner.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import { ensureReadModels, statusOf } from '#projections/projector/checkpoint.js';
import type { Config } from './config.js';
import { type EventLog, openLog } from './event-log.js';

/** Several pools, so that slow queries, busy jobs or guesses at keys never leave a commit without a connection. */
export class Database {
  events!: EventLog;
  /** Whether `restore --trial` made it. */
  trial = false;
  readonly appends: pg.Pool;
  readonly log: pg.Pool;
  readonly reads: pg.Pool;
  readonly jobs: pg.Pool;
  /** For locks that are held while the other pools work. */
  readonly locks: pg.Pool;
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
    this.locks = openPool(url, { max: 2, silenceMs: 20_000 });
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
    const pools = [this.appends, this.log, this.reads, this.jobs, this.locks, this.setUp];
    await Promise.all(pools.map((pool) => pool.end()));
    await this.stopServer?.();
  }
}

function prepare(database: Database, config: Config) {
  const pool = database.setUp;
  return inStartUpTurn(pool, async () => {
    await checkServer(pool);
    const installation = await readInstallation(pool);
    if (installation && installation.sandbox !== config.sandbox) throw otherMode(config);
    database.trial = installation?.trial ?? false;
    await migrate(pool);
    await recordInstallation(pool, config);
    database.events = await openLog(config, database, { bind: true });
    await checkLogTail(pool, database.events.store);
    await raiseLogFormat(pool);
    await migrateJobs(pool);
    await checkLogLength(database);
    await ensureReadModels(pool, await database.events.store.head());
  });
}

/** A log that was restored from an older backup than its database would sell again what the database has seen sold. */
async function checkLogLength({ setUp, events }: Database) {
  const checkpoints = [(await statusOf(setUp)).position ?? LOG_START, await reactionsCheckpoint(setUp)];
  const head = await events.store.head();
  const ahead = checkpoints.find((checkpoint) => isAfter(checkpoint, head));
  if (!ahead) return;
  throw new StartupError(
    `The log ends at position ${head}, but this database has followed it to ${ahead}. Restore a later backup of the log, or an earlier one of the database.`,
  );
}

/** A test clock or pretend payments must never touch real bookings, nor the reverse. */
const otherMode = ({ sandbox }: Config) =>
  new StartupError(
    sandbox
      ? 'This database is live, and cannot be served with --sandbox. Use another DATA_DIR or DATABASE_URL.'
      : 'This database is a sandbox. Serve it with --sandbox, or use another DATA_DIR or DATABASE_URL.',
  );
