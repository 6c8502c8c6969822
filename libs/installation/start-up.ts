import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';

/** Nodes that start together take turns, and a migration may be long. */
export const inStartUpTurn = (pool: pg.Pool, work: () => Promise<void>) =>
  inTransaction(pool, async (lock) => {
    await lock.query(`set local idle_in_transaction_session_timeout = '1h';
      select pg_advisory_xact_lock(hashtext('holdfast.start'), 0)`);
    await work();
  });

export async function checkServer(pool: pg.Pool) {
  const { rows } = await pool.query<{ version: number; encoding: string; isolation: string }>(
    `select current_setting('server_version_num')::integer as version, current_setting('server_encoding') as encoding,
       current_setting('default_transaction_isolation') as isolation`,
  );
  const { version, encoding, isolation } = rows[0]!;
  if (version < 150_000) throw new StartupError('DATABASE_URL must point to PostgreSQL 15 or later.');
  if (encoding !== 'UTF8')
    throw new StartupError(`The database's encoding is ${encoding}; create it with UTF8.`);
  // An append must see what was committed while it waited for the lock.
  if (!isolation.startsWith('read')) {
    throw new StartupError(
      `The database's default_transaction_isolation is ${isolation}. Set it to 'read committed' for Holdfast's database or role.`,
    );
  }
}
