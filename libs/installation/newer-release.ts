/** What a newer release has stored, this one would misread. Every command looks before it changes anything. */
import type pg from 'pg';
import { Fault } from '#libs/audit/fault.js';
import { logPages } from '#libs/audit/pages.js';
import { isKnownType, UNKNOWN_TYPE } from '#libs/audit/readable.js';
import { unlessTableIsMissing } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import type { EventStore, StoredEvent } from '#libs/event-store/event-store.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import { MIGRATIONS } from './migrations.js';

interface InstallationRow {
  sandbox: boolean;
  log_format: number;
  trial?: boolean;
  unfinished?: boolean;
}

/** What a database says of itself, or undefined for one that Holdfast has not set up. Refuses a newer release's, and half a restore. */
export async function readInstallation(pool: pg.Pool) {
  const migrations = await rowsOf<{ name: string }>(pool, 'migrations');
  const [row] = await rowsOf<InstallationRow>(pool, 'installation');
  if (migrations.some(({ name }) => !Object.hasOwn(MIGRATIONS, name)) || (row && row.log_format > LOG_FORMAT))
    throw new StartupError('A newer release of Holdfast has written to this database. Use that release.');
  if (row?.unfinished) {
    throw new StartupError(
      'A restore or an import into this store has not finished. If it was interrupted, run it again with a new DATA_DIR or database.',
    );
  }
  return (
    row && {
      sandbox: row.sandbox,
      trial: Boolean(row.trial),
      migrated: migrations.length === Object.keys(MIGRATIONS).length,
    }
  );
}

async function rowsOf<Row extends object>(pool: pg.Pool, table: string) {
  return (await unlessTableIsMissing(pool.query<Row>(`table holdfast.${table}`)))?.rows ?? [];
}

/**
 * Checks the events that the reactions have yet to pass. They pass none that their release cannot read,
 * and a release that can read more has raised the database's format first.
 */
export async function checkLogTail(pool: pg.Pool, log: EventStore, check = refuseNewerEvent) {
  for await (const page of logPages(log, await reactionsCheckpoint(pool), await log.head()))
    page.forEach(check);
}

export function refuseNewerEvent(event: StoredEvent) {
  if (!isKnownType(event.type)) throw new StartupError(String(new Fault('log', UNKNOWN_TYPE, event)));
}
