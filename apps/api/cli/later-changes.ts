/** What a restore must not undo: the erasures and revocations that came after its backup, wherever they can be found. */
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readLogFile } from '#libs/audit/log-file.js';
import { type BackupHeader, readBackup } from '#libs/backup/backup-file.js';
import { isServed } from '#libs/backup/installation.js';
import { Revocations } from '#libs/backup/revocations.js';
import { hasCluster } from '#libs/database/cluster/private-cluster.js';
import type { NewEvent } from '#libs/event-store/event-store.js';
import { type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import type { Config } from '../platform/installation/config.js';
import { wholeLog } from './audit.js';
import { logIdOf, originOf } from './backup.js';
import { readBytes } from './files.js';
import { withStore } from './store.js';

export class LaterChanges {
  readonly erasures = new Map<string, Erasure>();
  readonly revocations = new Revocations();
  /** Where they were looked up. */
  readonly sources: string[] = [];
  /** Places that might have had more, each with the reason why it could not be read. */
  readonly unread: string[] = [];
  /** Not looked into for a trial, which can do the original no harm. */
  originalIsServed = false;
  /** The instant up to which they are all known. */
  knownUntil: number;

  private constructor(private readonly backup: BackupHeader) {
    this.knownUntil = backup.takenAt;
  }

  static async find(backup: BackupHeader, file: string, target: Config) {
    const changes = new LaterChanges(backup);
    const original = originalOf(backup, target);
    if (original)
      await changes.readOriginal(original, target).catch(changes.failedAt('the original database'));
    for (const { path, takenAt } of file === '-' ? [] : await laterBackups(backup, dirname(file))) {
      // A later log holds all that an earlier one does.
      if (takenAt > changes.knownUntil)
        await changes.readFrom(path, logInBackup(path), takenAt).catch(changes.failedAt(path));
    }
    return changes;
  }

  private readOriginal(config: Config, target: Config) {
    return withStore(async (store) => {
      if (store.trial || (await logIdOf(store.log)) !== this.backup.logId) return;
      this.originalIsServed = !target.trial && (await isServed(store.pool));
      if (this.originalIsServed) return;
      await this.readFrom('the original database', wholeLog(store, 'Finding later erasures'), Date.now());
    }, config);
  }

  private async readFrom(source: string, log: AsyncIterable<NewEvent[]>, until: number) {
    for await (const events of log) {
      for (const erasure of erasuresIn(events)) this.erasures.set(erasure.keyId, erasure);
      for (const event of events) this.revocations.note(event);
    }
    this.sources.push(source);
    this.knownUntil = until;
  }

  private failedAt(source: string) {
    return ({ message }: Error) => void this.unread.push(`${source}: ${message}`);
  }
}

/** The settings that reach the backup's own database, if it is on this machine or on the server that is being restored to. */
function originalOf({ origin }: BackupHeader, target: Config): Config | undefined {
  const here = originOf(target);
  const log = origin.prefix ? { EVENT_STORE_PREFIX: origin.prefix } : { EVENT_STORE_URL: undefined };
  if (origin.dataDir && origin.dataDir !== here.dataDir && hasCluster(origin.dataDir))
    return { ...target, ...log, DATABASE_URL: undefined, DATA_DIR: origin.dataDir };
  if (!origin.host || origin.host !== here.host || origin.database === here.database) return undefined;
  const url = new URL(target.DATABASE_URL!);
  url.pathname = `/${origin.database}`;
  return { ...target, ...log, DATABASE_URL: url.href };
}

/** Newest first. They are known by their headers, whatever their names. */
async function laterBackups({ logId, takenAt }: BackupHeader, folder: string) {
  const found = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    if (!entry.isFile()) continue;
    const path = join(folder, entry.name);
    const bytes = readBytes(path, 'Looking for later backups');
    const other = await readBackup(bytes).then(
      ({ header }) => header,
      () => undefined,
    );
    await bytes.return(undefined);
    if (other?.logId === logId && other.takenAt > takenAt && !other.trial)
      found.push({ path, takenAt: other.takenAt });
  }
  return found.sort((a, b) => b.takenAt - a.takenAt);
}

/** Reads the whole file, so that damage anywhere in it is noticed. */
export async function* logInBackup(path: string) {
  const { tables, nextPart } = await readBackup(readBytes(path, `Reading ${path}`));
  await readToEnd(tables);
  yield* (await readLogFile(nextPart())).appends;
  await readToEnd(nextPart());
}

async function readToEnd(items: AsyncIterator<unknown>) {
  while (!(await items.next()).done);
}
