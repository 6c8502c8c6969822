import type pg from 'pg';
import { inTransaction, openPool } from '#libs/database/pool.js';
import { startPrivateCluster } from '#libs/database/private-cluster.js';
import { StartupError } from '#libs/database/startup-error.js';
import { LOG_FORMAT } from '#libs/domain/events.js';
import { migrateJobs } from '#libs/jobs/job-runner.js';
import { ensureReadModels } from '#projections/projector.js';
import type { Config } from './config.js';
import { migrate } from './migrations.js';

/** Three pools, so that slow reads or busy jobs can never leave a commit without a connection. */
export class Database {
  readonly log: pg.Pool;
  readonly reads: pg.Pool;
  readonly jobs: pg.Pool;

  private constructor(
    url: string,
    private readonly stopServer?: () => Promise<void>,
  ) {
    this.log = openPool(url, { max: 4, query_timeout: 20_000 });
    this.reads = openPool(url, { max: 10 });
    this.jobs = openPool(url, { max: 12 });
  }

  /** Connects, starting the private cluster if need be, and brings the schema up to date. */
  static async open({ DATABASE_URL, DATA_DIR, sandbox }: Config): Promise<Database> {
    const cluster = DATABASE_URL ? undefined : await startPrivateCluster(DATA_DIR);
    const url = DATABASE_URL ?? cluster!.url;
    const database = new Database(url, cluster && (() => cluster.stop()));
    try {
      await prepare(database.reads, sandbox);
      return database;
    } catch (error) {
      await database.close();
      throw error instanceof StartupError
        ? error
        : new StartupError(`Cannot use the database at ${placeOf(url)}: ${explain(error)}`);
    }
  }

  async close() {
    await Promise.all([this.log.end(), this.reads.end(), this.jobs.end()]);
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

function prepare(pool: pg.Pool, sandbox: boolean) {
  return inTransaction(pool, async (lock) => {
    // Nodes that start together take turns.
    await lock.query(`select pg_advisory_xact_lock(hashtext('holdfast.start'), 0)`);
    await checkServer(pool);
    await migrate(pool);
    await checkInstallation(pool, sandbox);
    await migrateJobs(pool);
    await ensureReadModels(pool);
  });
}

async function checkServer(pool: pg.Pool) {
  const { rows } = await pool.query<{ version: number; encoding: string }>(
    `select current_setting('server_version_num')::integer as version, current_setting('server_encoding') as encoding`,
  );
  const { version, encoding } = rows[0]!;
  if (version < 150_000) throw new StartupError('DATABASE_URL must point to PostgreSQL 15 or later.');
  if (encoding !== 'UTF8')
    throw new StartupError(`The database's encoding is ${encoding}; create it with UTF8.`);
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
