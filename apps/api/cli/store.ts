import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type pg from 'pg';
import { upgraded } from '#libs/audit/readable.js';
import { hasCluster, runningCluster, startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { openPool } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { settleTls } from '#libs/database/tls.js';
import { unusable } from '#libs/database/unusable.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { StateCache } from '#libs/event-store/state-cache.js';
import { checkLogTail, readInstallation } from '#libs/installation/newer-release.js';
import { type Config, readConfig } from '../platform/installation/config.js';
import { type EventLog, openLog } from '../platform/installation/event-log.js';

export interface Store extends Pick<EventLog, 'gapless' | 'splitIntoAppends'> {
  readonly pool: pg.Pool;
  readonly log: EventStore;
  readonly config: Config;
  readonly sandbox: boolean;
  readonly trial: boolean;
}

/** Only the settings that say where the data is: a command is not stopped by one that it does not use. */
export function whereData(sandbox: boolean): Config {
  const { DATABASE_URL, DATA_DIR, EVENT_STORE_URL, EVENT_STORE_PREFIX } = process.env;
  return readConfig({ DATABASE_URL, DATA_DIR, EVENT_STORE_URL, EVENT_STORE_PREFIX }, { sandbox });
}

function existingData() {
  const live = whereData(false);
  const config = live.DATABASE_URL
    ? live
    : [live, whereData(true)].find(({ DATA_DIR }) => hasCluster(DATA_DIR));
  if (!config) {
    throw new StartupError(
      `There is no database in ${resolve(live.DATA_DIR)}. Set DATA_DIR or DATABASE_URL.`,
    );
  }
  return config;
}

/** Works on the data that `serve` made, as it is: it creates and migrates nothing. */
export async function withStore<Result>(work: (store: Store) => Promise<Result>, config = existingData()) {
  return withDatabaseUrl(config, async (url) => {
    const pool = openPool(url, { max: 4, connectionTimeoutMillis: 30_000 });
    try {
      const { sandbox, trial } = await requireCurrent(pool);
      const events = await openLog(config, { log: pool, appends: pool });
      return await checkLogTail(pool, events.store)
        .then(() => work({ ...events, pool, log: events.store, config, sandbox, trial }))
        .finally(() => events.close());
    } finally {
      await pool.end();
    }
  });
}

/** Joins the private cluster if a service is running it, and otherwise runs it for as long as `work` takes. */
export async function withDatabaseUrl<Result>(config: Config, work: (url: string) => Promise<Result>) {
  const url = await (config.DATABASE_URL ? settleTls(config.DATABASE_URL) : runningCluster(config.DATA_DIR));
  if (url) return work(url);
  const cluster = await startPrivateCluster(config.DATA_DIR);
  return work(cluster.url).finally(() => cluster.stop());
}

/** Lets a command write to the log, as safely beside a running service as another node would. */
export function committer(stored: EventStore, actor: string) {
  const log = upgraded(stored);
  const noSnapshots = { load: () => Promise.resolve([]), save: () => Promise.resolve() };
  const loop = new CommitLoop(log, new StateCache(log, noSnapshots), Date);
  const origin = { actor, requestId: randomUUID() };
  return <Result>(decide: Decision<Result>) => loop.commit(origin, decide);
}

export const installationIn = (pool: pg.Pool) =>
  readInstallation(pool).catch((error: unknown) => {
    throw unusable(pool.options.connectionString!, error);
  });

async function requireCurrent(pool: pg.Pool) {
  const installation = await installationIn(pool);
  if (!installation) throw new StartupError('This database holds no Holdfast data. Check DATABASE_URL.');
  if (!installation.migrated)
    throw new StartupError(
      'An older release made this database. Back it up with that release, because a migration cannot be undone. ' +
        'Then run `holdfast serve` once, to migrate it.',
    );
  return installation;
}
