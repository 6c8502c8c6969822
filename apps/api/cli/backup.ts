import type { Command } from 'commander';
import type pg from 'pg';
import { readLogFile, writeLogFile } from '#libs/audit/log-file.js';
import { requireReadable, upgraded } from '#libs/audit/readable.js';
import { Sealer } from '#libs/audit/seal.js';
import { inTransaction } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import type { NewEvent, StoredEvent } from '#libs/event-store/event-store.js';
import { type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import { destroyKeys, restoreKeys } from '#libs/privacy/key-backup.js';
import { READ_SCHEMA } from '#projections/projector/projector.js';
import { catchUp } from '#projections/projector/rebuild.js';
import type { EventLog } from '../boot/event-log.js';
import { queueDeliveries } from '#libs/webhooks/queue-deliveries.js';
import { wholeLog } from './audit.js';
import { readBytes, writeText } from './files.js';
import { describeRestore, recordErasures } from './keys.js';
import { type Store, whereData, withDatabaseUrl, withStore } from './store.js';
import { counted, type Outcome, progress, task } from './task.js';

export function addBackupCommands(program: Command) {
  task(
    program
      .command('export')
      .description('write the log as NDJSON; a full backup also needs `keys export`')
      .argument('[file]', 'where to write it; "-" is standard output', '-')
      .option('--force', 'replace the file if it exists'),
    (options: { force?: boolean }, file) => withStore((store) => exportLog(store, file, options)),
    { writesFile: true },
  );
  task(
    program
      .command('import')
      .description('fill an empty store from an export, and build its read models')
      .argument('<file>', 'what `export` wrote; "-" is standard input')
      .option('--keys <file>', 'what `keys export` wrote; without it, personal data stays unreadable'),
    importLog,
  );
}

async function exportLog(store: Store, file: string, options: { force?: boolean }): Promise<Outcome> {
  async function* appends() {
    for await (const page of wholeLog(store, 'Exporting')) yield await store.splitIntoAppends(page);
  }
  const { sandbox } = store;
  const sealer = new Sealer();
  await writeText(file, writeLogFile(appends(), sandbox, sealer), options);
  const { events, seal } = sealer;
  return { text: `Exported ${counted(events, 'event')}.\nSeal: ${seal}`, json: { events, seal, sandbox } };
}

async function importLog({ keys: keyFile }: { keys?: string }, file: string): Promise<Outcome> {
  const { sandbox, appends } = await readLogFile(readBytes(file, 'Importing'));
  const config = whereData(sandbox);
  if (config.EVENT_STORE_URL && file !== '-') await checkWhole(file);
  // Loaded only now, because it brings the job runner, which no other command needs.
  const { Database } = await import('../boot/database.js');

  const { events, seal, keys } = await withDatabaseUrl(config, async (DATABASE_URL) => {
    const database = await Database.open({ ...config, DATABASE_URL }).catch((error: Error) => {
      if (!error.message.includes('--sandbox')) throw error;
      throw new StartupError(
        `The file is from a ${sandbox ? 'sandbox' : 'live'} store, and this one is not. Use another DATA_DIR or DATABASE_URL.`,
      );
    });
    try {
      const log = upgraded(database.events.store);
      const filled = await inTransaction(database.setUp, (transaction) =>
        fill(database.events, transaction, appends, keyFile),
      );
      await database.events.filled();
      await recordErasures(log, filled.keys?.newErasures ?? []);
      await catchUp(database.setUp, log, READ_SCHEMA, { onProgress: progress('Building read models') });
      return filled;
    } finally {
      await database.close();
    }
  });

  const restored = keys && describeRestore(keys);
  const lines = [
    `Imported ${counted(events, 'event')}${sandbox ? ' of a sandbox: serve it with --sandbox' : ''}.`,
    restored?.text ??
      'Personal data and webhook secrets are unreadable until you run `holdfast keys import`.',
    `Seal: ${seal}`,
  ];
  return { text: lines.join('\n'), json: { events, seal, sandbox, keys: restored?.json ?? null } };
}

/** An import into EventStoreDB cannot be rolled back, so a damaged file must be found before it begins. */
async function checkWhole(file: string) {
  const { appends } = await readLogFile(readBytes(file, 'Checking'));
  for await (const events of appends) events.forEach(requireReadable);
}

async function fill(
  log: EventLog,
  transaction: pg.ClientBase,
  appends: AsyncIterable<NewEvent[]>,
  keyFile?: string,
) {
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
  if (!head)
    throw new StartupError('This store already has events. Import needs a new DATA_DIR or database.');

  // Mail and webhooks have gone out once. What is still to do at Stripe, the reconciler finds by itself.
  await transaction.query('update holdfast.reactions_checkpoint set position = $1', [head]);
  await transaction.query(
    'update holdfast.installation set stripe_events_read_at = least(stripe_events_read_at, $1)',
    [lastAt],
  );
  // Given only these, it restores the endpoints and queues nothing.
  await queueDeliveries(webhookEvents as StoredEvent[], transaction);
  await destroyKeys(transaction, erasures);
  const keys = keyFile && (await restoreKeys(transaction, readBytes(keyFile, 'Restoring keys'), erasures));
  return { events: sealer.events, seal: sealer.seal, keys: keys || undefined };
}
