import type { Command } from 'commander';
import pMap from 'p-map';
import { inTransaction } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { type EventStore, LOG_START } from '#libs/event-store/event-store.js';
import { eraseAgain, type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import { destroyKeys, restoreKeys, storedKeys, writeKeyFile } from '#libs/privacy/key-backup.js';
import { wholeLog } from './audit.js';
import { readBytes, writeFile } from './files.js';
import { committer, type Store, withStore } from './store.js';
import { counted, type Outcome, task } from './task.js';

interface ExportOptions {
  erasuresOnly?: boolean;
  force?: boolean;
}

export function addKeyCommands(program: Command) {
  const keys = program.command('keys').description("back up the keys to people's personal data");
  task(
    keys
      .command('export')
      .description('write every key, and a list of those that were destroyed')
      .argument('[file]', 'where to write them; "-" is standard output', '-')
      .option('--erasures-only', 'write only the list, which holds no secret')
      .option('--force', 'replace the file if it exists'),
    (options: ExportOptions, file) => withStore((store) => exportKeys(store, file, options)),
    { writesFile: true },
  );
  task(
    keys
      .command('import')
      .description('restore the keys of people who are not erased, and erase again those who are')
      .argument('<file>', 'what `keys export` wrote; "-" is standard input'),
    (_, file) => withStore((store) => importKeys(store, file)),
  );
}

async function erasuresOf(store: Store) {
  const erasures: Erasure[] = [];
  for await (const page of wholeLog(store, 'Finding erasures')) erasures.push(...erasuresIn(page));
  return erasures;
}

async function exportKeys(store: Store, file: string, options: ExportOptions): Promise<Outcome> {
  const counts = { keys: 0, erasures: 0 };
  const keys = options.erasuresOnly ? ([] as []) : storedKeys(store.pool);
  await writeFile(file, writeKeyFile(keys, await erasuresOf(store), counts), options);
  return {
    text: `Exported ${counted(counts.keys, 'key')} and ${counted(counts.erasures, 'erasure')}.`,
    json: counts,
  };
}

async function importKeys(store: Store, file: string): Promise<Outcome> {
  if ((await store.log.head()) === LOG_START) {
    throw new StartupError('Import the log first: it says whose keys must not come back.');
  }
  const erasures = await erasuresOf(store);
  const restored = await inTransaction(store.pool, async (transaction) => {
    await destroyKeys(transaction, erasures);
    return restoreKeys(transaction, readBytes(file, 'Restoring keys'), erasures);
  });
  await recordErasures(store.log, restored.newErasures);
  return describeRestore(restored);
}

/** Writes into a restored log the erasures that came after it, so that they outlive the next restore too. */
export async function recordErasures(log: EventStore, erasures: Erasure[]) {
  const commit = committer(log, 'system:restore');
  await pMap(erasures, (erasure) => commit((context) => eraseAgain(context, erasure)), { concurrency: 500 });
}

export function describeRestore({
  newErasures,
  ...counts
}: Awaited<ReturnType<typeof restoreKeys>>): Outcome {
  const { restored, erased, superseded } = counts;
  const sentences = [
    `Restored ${counted(restored, 'key')}.`,
    erased && `Left out ${counted(erased, 'key')} of erased people.`,
    superseded && `Left out ${counted(superseded, 'key')} of people who already have another here.`,
    newErasures.length && `Carried out ${counted(newErasures.length, 'later erasure')}.`,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    json: { ...counts, laterErasures: newErasures.length },
  };
}
