import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { logPages } from '#libs/audit/pages.js';
import { Sealer } from '#libs/audit/seal.js';
import { type BackupHeader, writeBackup } from '#libs/backup/backup-file.js';
import { freezeTables, readTables } from '#libs/backup/tables.js';
import { inTransaction } from '#libs/database/pool.js';
import { type EventStore, LOG_START } from '#libs/event-store/event-store.js';
import { MIGRATIONS } from '#libs/installation/migrations.js';
import type { Erasure } from '#libs/privacy/erasures.js';
import { storedKeys, writeKeyFile } from '#libs/privacy/key-backup.js';
import type { Config } from '../platform/installation/config.js';
import { logFileOf } from './export.js';
import { writeFile } from './files.js';
import { type Store, withStore } from './store.js';
import { counted, type Outcome, task } from './task.js';

export function addBackupCommand(program: Command) {
  task(
    program
      .command('backup')
      .description('write everything to one file; safe while the service runs')
      .argument('[file]', 'where to write it; "-" is standard output (default: holdfast-<time>.backup)')
      .option('--force', 'replace the file if it exists'),
    (
      options: { force?: boolean },
      file = `holdfast-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.backup`,
    ) => withStore((store) => backUp(store, file, options)),
    { writesFile: true },
  );
}

async function backUp(store: Store, file: string, options: { force?: boolean }): Promise<Outcome> {
  const { pool, log, sandbox, trial } = store;
  const sealer = new Sealer();
  const counts = { keys: 0, erasures: 0 };
  await inTransaction(pool, async (transaction) => {
    const { handledTo, stripeEventsReadAt } = await freezeTables(transaction);
    const head = await log.head();
    let unhandledEvents = 0;
    for await (const page of logPages(log, handledTo, head)) unhandledEvents += page.length;
    const header = {
      ...{ takenAt: Date.now(), sandbox, trial, logId: await logIdOf(log), origin: originOf(store.config) },
      ...{ migrations: Object.keys(MIGRATIONS), unhandledEvents, stripeEventsReadAt },
    };
    // Filled while the log is written, and read afterwards, when the keys are.
    const erasures: Erasure[] = [];
    const parts = [
      logFileOf(store, sealer, head, erasures),
      writeKeyFile(storedKeys(pool), erasures, counts),
    ];
    await writeFile(file, writeBackup(header, readTables(transaction), ...parts), options);
  });
  const { events, seal } = sealer;
  return {
    text: `Backed up ${counted(events, 'event')} and ${counted(counts.keys, 'key')} to ${file}. It holds personal data: guard it.\nSeal: ${seal}`,
    json: { file, events, seal, sandbox, ...counts },
  };
}

/** A log is known by its first event, which a restore keeps. */
export async function logIdOf(log: EventStore) {
  const [first] = await log.readLog(LOG_START, 1);
  return hash('sha256', `${first?.requestId} ${first?.recordedAt}`).slice(0, 32);
}

export function originOf(config: Config): BackupHeader['origin'] {
  const prefix = config.EVENT_STORE_URL && config.EVENT_STORE_PREFIX;
  if (!config.DATABASE_URL) return { dataDir: resolve(config.DATA_DIR), prefix };
  const url = URL.parse(config.DATABASE_URL);
  return { host: url?.host, database: url?.pathname.slice(1), prefix };
}
