import type pg from 'pg';
import { StoreUnavailable, TURN_TIMEOUT_MS } from '../event-store.js';

/**
 * EventStoreDB has no locks, so writers give way to one another in PostgreSQL. Appends share this
 * lock, and a turn has it alone. It gives only fairness: if it is lost, the version checks still hold.
 */
export async function holding<Result>(pool: pg.Pool, mode: 'shared' | 'alone', work: () => Promise<Result>) {
  const unavailable = (cause: unknown) => new StoreUnavailable('The database cannot be reached.', { cause });
  const client = await pool.connect().catch((cause) => Promise.reject(unavailable(cause)));
  try {
    await client
      .query(
        `begin;
         set local idle_in_transaction_session_timeout = ${TURN_TIMEOUT_MS};
         select pg_advisory_xact_lock${mode === 'shared' ? '_shared' : ''}(hashtext('holdfast.turn'), 0)`,
      )
      .catch((cause) => Promise.reject(unavailable(cause)));
    return await work();
  } finally {
    client.query('rollback').then(
      () => client.release(),
      () => client.release(true),
    );
  }
}
