import type pg from 'pg';
import { logPages } from '#libs/audit/pages.js';
import { allowIdling, inTransaction } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { LOG_START, type StoredEvent } from '#libs/event-store/event-store.js';
import { fillEmptyLog, splitIntoAppends } from '#libs/event-store/kurrent/bulk.js';
import { Connection } from '#libs/event-store/kurrent/connection.js';
import { KurrentEventStore } from '#libs/event-store/kurrent/kurrent-event-store.js';
import { bindToLog } from '#libs/installation/installation-row.js';
import { refuseNewerEvent } from '#libs/installation/newer-release.js';
import { queueDeliveries } from '#libs/webhooks/queue-deliveries.js';
import type { Config } from './config.js';
import type { EventLog, LogPools } from './event-log.js';

export async function openKurrentLog(config: Config, pools: LogPools, boundTo?: string): Promise<EventLog> {
  const connection = new Connection(config.EVENT_STORE_URL!);
  const store = new KurrentEventStore(connection, config.EVENT_STORE_PREFIX, pools.appends);
  try {
    await checkServer(connection);
    await store.identity.load();
    if (!boundTo && !store.identity.facts) await store.identity.create(config.sandbox);
    checkLog(store, config, boundTo);
    if (!boundTo) await bind(store, config, pools.log);
  } catch (error) {
    store.close();
    throw error instanceof StartupError ? error : new StartupError(explain(error as Error));
  }

  return {
    store,
    gapless: false,
    splitIntoAppends: (page) => Promise.resolve(splitIntoAppends(page)),
    async fill(transaction, appends) {
      await allowIdling(transaction);
      return fillEmptyLog(store, appends);
    },
    filled: async () => void (await store.identity.setImporting(false)),
    close: () => store.close(),
  };
}

const explain = ({ message, cause }: Error) =>
  `Cannot use EVENT_STORE_URL: ${message} ${(cause as Error | undefined)?.message ?? ''}`
    .replace(/\s+/g, ' ')
    .trim();

async function checkServer(connection: Connection) {
  try {
    connection.current();
  } catch (error) {
    // The client's own words for a malformed URL quote it, password and all.
    const { message } = error as Error;
    const reason = /^Failed to load certificate/.test(message)
      ? message
      : 'Check its hosts, ports and options.';
    throw new StartupError(`EVENT_STORE_URL is not a connection string that the client takes. ${reason}`);
  }
  const { version, appendsAtomically } = await connection.server();
  if (appendsAtomically) return;
  throw new StartupError(
    `The server at EVENT_STORE_URL is version ${version}. Holdfast needs KurrentDB 26.1 or later, for atomic appends to several streams.`,
  );
}

function checkLog({ identity: { facts } }: KurrentEventStore, config: Config, boundTo?: string) {
  const log = `log "${config.EVENT_STORE_PREFIX}" at EVENT_STORE_URL`;
  const check = 'Check EVENT_STORE_URL, EVENT_STORE_PREFIX and DATABASE_URL.';
  if (!facts) throw new StartupError(`This database was made for a log, but there is no ${log}. ${check}`);
  if (boundTo && facts.id !== boundTo)
    throw new StartupError(`The ${log} is not the one that this database was made for. ${check}`);
  if (facts.importing) {
    throw new StartupError(
      `An import into the ${log} has not finished. If it failed, import again with a new EVENT_STORE_PREFIX and a new database.`,
    );
  }
  if (!boundTo && facts.sandbox !== config.sandbox)
    throw new StartupError(
      `The ${log} is ${facts.sandbox ? "a sandbox's" : 'live'}, and this database is not.`,
    );
}

/** Two databases on one log would each send its mail and webhooks, so a filled log must be adopted on purpose. */
async function bind(store: KurrentEventStore, config: Config, pool: pg.Pool) {
  const head = await store.head();
  if (head !== LOG_START && !config.EVENT_STORE_ADOPT) {
    throw new StartupError(
      `The log "${config.EVENT_STORE_PREFIX}" at EVENT_STORE_URL belongs to another database. If that one is lost for good, start once with EVENT_STORE_ADOPT=true.`,
    );
  }
  const endpoints: StoredEvent[] = [];
  for await (const page of logPages(store, LOG_START, head)) {
    page.forEach(refuseNewerEvent);
    endpoints.push(...page.filter(({ type }) => type.startsWith('Webhook')));
  }

  await inTransaction(pool, async (transaction) => {
    await bindToLog(transaction, store.identity.facts!.id, head);
    await queueDeliveries(endpoints, transaction);
  });
}
