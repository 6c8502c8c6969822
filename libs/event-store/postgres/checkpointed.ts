import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';
import type { Position, StoredEvent } from '../event-store.js';
import type { Subscriber } from '../subscription.js';

/** A subscriber whose work commits together with its checkpoint, the one row of `table`. */
export const checkpointed = (
  pool: pg.Pool,
  table: string,
  handle: (events: StoredEvent[], transaction: pg.ClientBase) => Promise<void>,
): Subscriber => ({
  advance: (next) =>
    inTransaction(pool, async (transaction) => {
      const { rows } = await transaction.query<{ position: Position }>(
        `select position from ${table} for update`,
      );
      const checkpoint = rows[0]!.position;
      const events = await next(checkpoint);
      const reached = events.at(-1)?.position;
      if (!reached) return checkpoint;
      await handle(events, transaction);
      await transaction.query(`update ${table} set position = $1`, [reached]);
      return reached;
    }),
});
