import { type Kysely, Migrator, sql } from 'kysely';
import type pg from 'pg';
import { TRIAL_SCHEMA, UNFINISHED_SCHEMA } from '#libs/backup/installation.js';
import { CREDENTIALS_SCHEMA } from '#libs/credentials/credential-store.js';
import { typedQueries } from '#libs/database/pool.js';
import { EVENT_STORE_SCHEMA } from '#libs/event-store/postgres/schema.js';
import { GUESSES_SCHEMA } from '#libs/guesses/guess-counts.js';
import { FLAG_EARLIER_JOBS, JOBS_SCHEMA } from '#libs/jobs/job-tables.js';
import { TURNS_SCHEMA } from '#libs/jobs/turns.js';
import { PICTURES_SCHEMA } from '#libs/pictures/picture-store.js';
import { INDEX_EVERYONE_AGAIN } from '#libs/privacy/search-index.js';
import { VAULT_SCHEMA } from '#libs/privacy/vault.js';
import { NEW_CUSTOMERS_SCHEMA } from '#libs/visitors/new-customers.js';
import { SIGN_INS_SCHEMA } from '#libs/visitors/sign-ins.js';
import { WEBHOOK_PAUSES_SCHEMA, WEBHOOK_SCHEMA } from '#libs/webhooks/webhook-tables.js';
import { MAIL_RECIPIENTS_SCHEMA, MAIL_SCHEMA } from '#libs/notifications/mail-tables.js';
import {
  SESSION_RECORDS_SCHEMA,
  SESSION_SCHEMA,
  STAFF_SESSIONS_SCHEMA,
} from '#libs/sessions/session-tables.js';

const SERVICE_SCHEMA = `
create table holdfast.installation (
  only_row boolean primary key default true check (only_row),
  sandbox boolean not null,
  log_format integer not null,
  stripe_events_read_at bigint not null
);
create table holdfast.sandbox_stripe (kind text, id text, object json not null, primary key (kind, id));`;

/** Run in the order of their names. Read models are not here: they are rebuilt, never migrated. */
export const MIGRATIONS = {
  '0001-event-store': EVENT_STORE_SCHEMA,
  '0002-person-keys': VAULT_SCHEMA,
  '0003-jobs': JOBS_SCHEMA,
  '0004-service': SERVICE_SCHEMA,
  '0005-mail': MAIL_SCHEMA,
  '0006-webhooks': WEBHOOK_SCHEMA,
  '0007-sessions': SESSION_SCHEMA,
  '0008-log-id': 'alter table holdfast.installation add column log_id text',
  '0009-webhook-pauses': WEBHOOK_PAUSES_SCHEMA,
  '0010-mail-recipients': MAIL_RECIPIENTS_SCHEMA,
  '0011-search-spellings': INDEX_EVERYONE_AGAIN,
  '0012-trial': TRIAL_SCHEMA,
  '0013-turns': TURNS_SCHEMA,
  '0014-session-records': SESSION_RECORDS_SCHEMA,
  '0015-unfinished': UNFINISHED_SCHEMA,
  '0016-keyed-jobs': FLAG_EARLIER_JOBS,
  '0017-wrong-guesses': GUESSES_SCHEMA,
  '0018-pictures': PICTURES_SCHEMA,
  '0019-visitors': SIGN_INS_SCHEMA + NEW_CUSTOMERS_SCHEMA,
  '0020-staff': CREDENTIALS_SCHEMA + STAFF_SESSIONS_SCHEMA,
};

export async function migrate(pool: pg.Pool) {
  const migrations = Object.entries(MIGRATIONS).map(
    ([name, text]) =>
      [name, { up: async (db: Kysely<unknown>) => void (await sql.raw(text).execute(db)) }] as const,
  );
  const { error } = await new Migrator({
    db: typedQueries(pool),
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) },
    migrationTableSchema: 'holdfast',
    migrationTableName: 'migrations',
    migrationLockTableName: 'migrations_lock',
  }).migrateToLatest();
  if (error) throw error as Error;
}
