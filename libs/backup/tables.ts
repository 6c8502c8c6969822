/** What no replay of the log could bring back: pictures, mail, webhooks and jobs, sent or not, and a sandbox's inbox and Stripe. */
import pg from 'pg';
import type { Rows } from './backup-file.js';

/** A picture can have a megabyte, and a line is held in memory. */
const rowsPerLine = (table: string) => (table === 'pictures' ? 1 : 100);

/** Every other table is copied, so that a new one cannot be forgotten. These travel another way, or belong to one database. */
const NOT_COPIED = [
  ...['events', 'person_keys', 'installation', 'reactions_checkpoint'],
  ...['snapshots', 'sessions', 'wrong_guesses', 'job_workers', 'migrations', 'migrations_lock'],
  ...['sign_in_codes', 'sign_ins'],
];

/** The job queue's tables are its library's, so jobs are copied as the arguments that would queue them. */
const JOBS = 'holdfast_jobs.job_spec';
const WAITING_JOBS = `
  select task_identifier as identifier, payload, queue_name, jobs.run_at, jobs.max_attempts, jobs.key as job_key,
    array(select jsonb_object_keys(jobs.flags)) as flags
  from holdfast_jobs.jobs join holdfast_jobs._private_jobs using (id)
  where jobs.attempts < jobs.max_attempts or jobs.locked_at is not null order by id`;

/** A table that refers to another comes after it. */
async function copiedTables(transaction: pg.ClientBase) {
  const { rows } = await transaction.query<{ name: string }>(
    `select relname as name from pg_class
     where relnamespace = 'holdfast'::regnamespace and relkind = 'r' and relname <> all($1)
     order by exists (select from pg_constraint where conrelid = pg_class.oid and contype = 'f'), relname`,
    [NOT_COPIED],
  );
  return rows.map(({ name }) => name);
}

const inSchema = (table: string) => `holdfast.${pg.escapeIdentifier(table)}`;

/** Makes all that the transaction reads from here on be of one moment, and says how far the work had got by then. */
export async function freezeTables(transaction: pg.ClientBase) {
  await transaction.query(`set transaction isolation level repeatable read, read only;
    set local idle_in_transaction_session_timeout = 0`);
  const { rows } = await transaction.query<{ handledTo: string; stripeEventsReadAt: number }>(
    `select position as "handledTo", stripe_events_read_at as "stripeEventsReadAt"
     from holdfast.reactions_checkpoint, holdfast.installation`,
  );
  return rows[0]!;
}

export async function* readTables(transaction: pg.ClientBase): AsyncGenerator<Rows> {
  for (const table of [...(await copiedTables(transaction)), JOBS]) {
    const source = table === JOBS ? `(${WAITING_JOBS})` : inSchema(table);
    await transaction.query(
      `declare copying cursor for select to_json(copied) as row from ${source} as copied`,
    );
    for (;;) {
      const { rows } = await transaction.query<{ row: Rows['rows'][number] }>(
        `fetch ${rowsPerLine(table)} from copying`,
      );
      if (!rows.length) break;
      yield { table, rows: rows.map(({ row }) => row) };
    }
    await transaction.query('close copying');
  }
}

/** Only the columns that the rows have are named, so one that a later release has added gets its default. */
export async function restoreTables(transaction: pg.ClientBase, tables: AsyncIterable<Rows>) {
  for await (const { table, rows } of tables) {
    const columns = Object.keys(rows[0]!).map(pg.escapeIdentifier).join();
    await transaction.query(
      table === JOBS
        ? `select count(*) from holdfast_jobs.add_jobs(array(select json_populate_recordset(null::${JOBS}, $1)))`
        : `insert into ${inSchema(table)} (${columns}) overriding system value
           select ${columns} from json_populate_recordset(null::${inSchema(table)}, $1)`,
      [JSON.stringify(rows)],
    );
  }
  await advanceSerials(transaction);
}

async function advanceSerials(transaction: pg.ClientBase) {
  const { rows } = await transaction.query<{ table: string; column: string }>(
    `select table_name as table, column_name as column from information_schema.columns
     where table_schema = 'holdfast' and is_identity = 'YES'`,
  );
  for (const { table, column } of rows) {
    await transaction.query(
      `select setval(pg_get_serial_sequence($1, $2), max(${pg.escapeIdentifier(column)})) from ${inSchema(table)}`,
      [inSchema(table), column],
    );
  }
}
