/** The one row in which a database says what it is. */
import type pg from 'pg';
import { LOG_FORMAT } from '#libs/domain/log/events.js';

/** Does nothing to a database that has the row. */
export async function recordInstallation(pool: pg.Pool, { sandbox }: { sandbox: boolean }) {
  await pool.query('insert into holdfast.installation values (true, $1, $2, $3) on conflict do nothing', [
    sandbox,
    LOG_FORMAT,
    Date.now(),
  ]);
}

/** From here on, older releases refuse the database. */
export async function raiseLogFormat(pool: pg.Pool) {
  await pool.query('update holdfast.installation set log_format = $1 where log_format < $1', [LOG_FORMAT]);
}

/** The id of the log on EventStoreDB that this database was made for, if any. */
export async function boundLogId(pool: pg.Pool) {
  const { rows } = await pool.query<{ log_id: string | null }>('select log_id from holdfast.installation');
  return rows[0]!.log_id ?? undefined;
}

/** Reactions begin at `head`. As after an import, what has gone out once does not go out again. */
export async function bindToLog(transaction: pg.ClientBase, logId: string, head: string) {
  await transaction.query('update holdfast.installation set log_id = $1', [logId]);
  await transaction.query('update holdfast.reactions_checkpoint set position = $1', [head]);
}
