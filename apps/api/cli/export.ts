import type { Command } from 'commander';
import type pg from 'pg';
import { readLogFile, writeLogFile } from '#libs/audit/log-file.js';
import { requireReadable } from '#libs/audit/readable.js';
import { Sealer } from '#libs/audit/seal.js';
import { resumeFrom } from '#libs/backup/installation.js';
import type { Position, StoredEvent } from '#libs/event-store/event-store.js';
import { type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import { destroyKeys, restoreKeys } from '#libs/privacy/key-backup.js';
import { queueDeliveries } from '#libs/webhooks/queue-deliveries.js';
import type { EventLog } from '../platform/installation/event-log.js';
import { wholeLog } from './audit.js';
import { readBytes, writeFile } from './files.js';
import { describeRestore, recordErasures } from './keys.js';
import { fillLog, fillNewStore } from './new-store.js';
import { type Store, whereData, withStore } from './store.js';
import { counted, type Outcome, task } from './task.js';

export function addExportCommands(program: Command) {
  task(
    program
      .command('export')
      .description('write the log as NDJSON, without the keys to personal data')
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

/** Adds the erasures that it passes to `erasures`. */
export function logFileOf(store: Store, sealer: Sealer, upTo?: Position, erasures: Erasure[] = []) {
  async function* appends() {
    for await (const page of wholeLog(store, 'Writing the log', upTo)) {
      erasures.push(...erasuresIn(page));
      yield await store.splitIntoAppends(page);
    }
  }
  return writeLogFile(appends(), store.sandbox, sealer);
}

async function exportLog(store: Store, file: string, options: { force?: boolean }): Promise<Outcome> {
  const { sandbox } = store;
  const sealer = new Sealer();
  await writeFile(file, logFileOf(store, sealer), options);
  const { events, seal } = sealer;
  return { text: `Exported ${counted(events, 'event')}.\nSeal: ${seal}`, json: { events, seal, sandbox } };
}

async function importLog({ keys: keyFile }: { keys?: string }, file: string): Promise<Outcome> {
  const { sandbox, appends } = await readLogFile(readBytes(file, 'Importing'));
  const config = whereData(sandbox);
  if (config.EVENT_STORE_URL && file !== '-') await checkWhole(file);

  async function fill(log: EventLog, transaction: pg.ClientBase) {
    const { head, lastAt, webhookEvents, erasures, ...summary } = await fillLog(log, transaction, appends);
    // Mail and webhooks have gone out once. What is still to do at Stripe, the reconciler finds by itself.
    await resumeFrom(transaction, { handledTo: head, stripeEventsReadAt: lastAt, trial: false });
    // These are only the endpoints' own events, so this restores the endpoints and queues no delivery.
    await queueDeliveries(webhookEvents as StoredEvent[], transaction);
    await destroyKeys(transaction, erasures);
    const keys = keyFile && (await restoreKeys(transaction, readBytes(keyFile, 'Restoring keys'), erasures));
    return { ...summary, keys: keys || undefined };
  }
  const { events, seal, keys } = await fillNewStore(config, fill, (log, filled) =>
    recordErasures(log, filled.keys?.newErasures ?? []),
  );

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
