/** What `import` and `restore` share: filling a store that holds nothing, with all of a file or none. */
import type pg from 'pg';
import { requireReadable, upgraded } from '#libs/audit/readable.js';
import { Sealer } from '#libs/audit/seal.js';
import { isFilled, isServed, setUnfinished } from '#libs/backup/installation.js';
import { inTransaction, openPool } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import type { EventStore, NewEvent } from '#libs/event-store/event-store.js';
import { type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import { catchUp } from '#projections/projector/projector.js';
import type { Config } from '../platform/installation/config.js';
import type { EventLog } from '../platform/installation/event-log.js';
import { installationIn, withDatabaseUrl } from './store.js';
import { progress } from './task.js';

const ELSEWHERE = 'Set DATABASE_URL to a new database, or unset it and set DATA_DIR to a new folder.';

const notEmpty = () =>
  new StartupError(`This store already has events, and is never overwritten. ${ELSEWHERE}`);

/**
 * `fill` runs in one transaction. `finish` may add events, before the read models are built. Until it has, the store
 * is marked as unfinished, because a revoked API key would still work there.
 */
export function fillNewStore<Filled>(
  config: Config,
  fill: (log: EventLog, transaction: pg.ClientBase) => Promise<Filled>,
  finish: (log: EventStore, filled: Filled) => Promise<void>,
) {
  return withDatabaseUrl(config, async (DATABASE_URL) => {
    await requireUnused(DATABASE_URL, config);
    // Loaded only now, because it brings the job runner, which no other command needs.
    const { Database } = await import('../platform/installation/database.js');
    const database = await Database.open({ ...config, DATABASE_URL });
    try {
      const { events, setUp } = database;
      const filled = await inTransaction(setUp, async (transaction) => {
        await setUnfinished(transaction, true);
        return fill(events, transaction);
      });
      await events.filled();
      await finish(events.store, filled);
      await setUnfinished(setUp, false);
      await catchUp(setUp, upgraded(events.store), progress('Building read models'));
      return filled;
    } finally {
      await database.close();
    }
  });
}

/** Checked before the database is opened, because opening would migrate one that was named by mistake. */
async function requireUnused(url: string, { sandbox }: Config) {
  const pool = openPool(url, { max: 1 });
  try {
    const installation = await installationIn(pool);
    if (!installation) return;
    if (await isFilled(pool)) throw notEmpty();
    if (await isServed(pool)) throw new StartupError('A service is running on this store. Stop it first.');
    if (installation.sandbox !== sandbox)
      throw new StartupError(
        `The file is from a ${sandbox ? 'sandbox' : 'live'} store, and this one is not. ${ELSEWHERE}`,
      );
  } finally {
    await pool.end();
  }
}

export async function fillLog(log: EventLog, transaction: pg.ClientBase, appends: AsyncIterable<NewEvent[]>) {
  const sealer = new Sealer();
  const erasures: Erasure[] = [];
  const webhookEvents: NewEvent[] = [];
  let lastAt = Date.now();
  async function* noted() {
    for await (const events of appends) {
      events.forEach(requireReadable);
      for (const event of events) sealer.add(event);
      erasures.push(...erasuresIn(events));
      webhookEvents.push(...events.filter(({ type }) => type.startsWith('Webhook')));
      lastAt = events.at(-1)!.recordedAt;
      yield events;
    }
  }
  const head = await log.fill(transaction, noted());
  if (!head) throw notEmpty();
  return { head, events: sealer.events, seal: sealer.seal, erasures, webhookEvents, lastAt };
}
