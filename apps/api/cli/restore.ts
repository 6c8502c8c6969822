import type { Command } from 'commander';
import type pg from 'pg';
import { readLogFile } from '#libs/audit/log-file.js';
import { logPagesBack } from '#libs/audit/pages.js';
import { requireReadable } from '#libs/audit/readable.js';
import { readBackup } from '#libs/backup/backup-file.js';
import { resumeFrom } from '#libs/backup/installation.js';
import { restoreTables } from '#libs/backup/tables.js';
import { dropAllLinks } from '#libs/credentials/credential-store.js';
import { StartupError } from '#libs/database/startup-error.js';
import { iso } from '#libs/domain/time.js';
import { LOG_START, type Position } from '#libs/event-store/event-store.js';
import { MIGRATIONS } from '#libs/installation/migrations.js';
import { destroyKeys, restoreKeys } from '#libs/privacy/key-backup.js';
import type { EventLog } from '../platform/installation/event-log.js';
import { readBytes } from './files.js';
import { recordErasures } from './keys.js';
import { LaterChanges, logInBackup } from './later-changes.js';
import { fillLog, fillNewStore } from './new-store.js';
import { committer, whereData } from './store.js';
import { counted, type Outcome, task } from './task.js';

export function addRestoreCommand(program: Command) {
  task(
    program
      .command('restore')
      .description('fill a new DATA_DIR or database from a backup')
      .argument('<file>', 'what `backup` wrote; "-" is standard input')
      .option('--trial', 'make a copy that never calls Stripe, nor sends mail or webhooks'),
    restore,
  );
}

async function restore(options: { trial?: boolean }, file: string): Promise<Outcome> {
  const { header, tables, nextPart } = await readBackup(readBytes(file, 'Restoring'));
  if (header.migrations.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw new StartupError('A newer release of Holdfast wrote this backup. Use that release.');
  const { sandbox, stripeEventsReadAt, takenAt } = header;
  const trial = Boolean(options.trial) || header.trial;
  const config = whereData(sandbox);
  // What is written to EventStoreDB cannot be rolled back, so a damaged file must be found first.
  if (config.EVENT_STORE_URL && file !== '-')
    for await (const events of logInBackup(file)) events.forEach(requireReadable);
  const later = await LaterChanges.find(header, file, { ...config, trial });
  if (later.originalIsServed) {
    throw new StartupError(
      'The original is still being served, and two of it would sell, refund and send mail twice. Stop it first, or give --trial.',
    );
  }

  async function fill(log: EventLog, transaction: pg.ClientBase) {
    await restoreTables(transaction, tables);
    await dropAllLinks(transaction);
    const filled = await fillLog(log, transaction, (await readLogFile(nextPart())).appends);
    const { restored } = await restoreKeys(transaction, nextPart(), filled.erasures);
    const erased = await destroyKeys(transaction, [...later.erasures.values()]);
    const handledTo = await positionBefore(log, filled.head, header.unhandledEvents);
    await resumeFrom(transaction, { handledTo, stripeEventsReadAt, trial });
    return { ...filled, keys: restored - erased.length, erased };
  }
  let revoked = { revokedKeys: 0, revokedFeeds: 0, removedEndpoints: 0, changedAccounts: 0 };
  const { events, seal, keys, erased } = await fillNewStore(config, fill, async (log, filled) => {
    await recordErasures(log, filled.erased);
    revoked = await committer(log, 'system:restore')((context) => later.revocations.repeat(context));
  });

  const { sources, unread } = later;
  const knownUntil = iso(later.knownUntil);
  const revocations = revoked.revokedKeys + revoked.revokedFeeds + revoked.removedEndpoints;
  const lines = [
    `Restored ${counted(events, 'event')} and ${counted(keys, 'key')}, as of ${iso(takenAt)}${sandbox ? ', of a sandbox: serve it with --sandbox' : ''}.`,
    sources.length
      ? `Repeated ${counted(erased.length, 'later erasure')} and ${counted(revocations, 'later revocation')} of an API key, a calendar address or a webhook endpoint, from ${sources.join(' and ')}.`
      : 'Neither a later backup nor the original database was at hand.',
    revoked.changedAccounts &&
      `Repeated later changes to ${counted(revoked.changedAccounts, 'staff account')}. Whoever has changed their password since needs a new link.`,
    ...unread.map((reason) => `Could not read ${reason}`),
    `Repeat any erasure or revocation that was made after ${knownUntil}.`,
    trial &&
      'This is a trial copy. It never calls Stripe, nor sends mail or webhooks, whatever its settings.',
    !trial && 'Never serve both this and the original, or each will sell, refund and send mail.',
    `Seal: ${seal}`,
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    json: {
      ...{ events, seal, keys, sandbox, trial, takenAt: iso(takenAt) },
      later: { erasures: erased.length, ...revoked, knownUntil, sources, unread },
    },
  };
}

/** The position so many events before the head. A log without gaps is in PostgreSQL, and is not committed yet. */
async function positionBefore({ store, gapless }: EventLog, head: Position, count: number) {
  if (gapless) return String(Number(head) - count);
  for await (const page of logPagesBack(store)) {
    if (count < page.length) return page[count]!.position;
    count -= page.length;
  }
  return LOG_START;
}
