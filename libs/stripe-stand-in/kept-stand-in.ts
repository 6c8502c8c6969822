import type pg from 'pg';
import type { Logger } from 'pino';
import type { SavedObject } from './account.js';
import { startStripeStandIn } from './stand-in.js';

/** The stand-in's books are kept in the sandbox's database, so that a restart forgets no payment. */
export async function startKeptStandIn(
  secretKey: string,
  webhookSecret: string,
  pool: pg.Pool,
  clock: { now(): number },
  log: Logger,
) {
  const { rows: restore } = await pool.query<SavedObject>(
    'select kind, id, object from holdfast.sandbox_stripe',
  );
  let saving: Promise<unknown> = Promise.resolve();
  const onChange = (kind: string, id: string, object: object | null) => {
    const [sql, ...rest] = object
      ? [
          'insert into holdfast.sandbox_stripe values ($1, $2, $3) on conflict (kind, id) do update set object = $3',
          JSON.stringify(object),
        ]
      : ['delete from holdfast.sandbox_stripe where kind = $1 and id = $2'];
    saving = saving
      .then(() => pool.query(sql, [kind, id, ...rest]))
      .catch((err: unknown) => log.warn({ err }, "The stand-in's books were not saved"));
  };
  return startStripeStandIn({
    secretKey,
    webhookSecret,
    restore,
    onChange,
    saved: () => saving,
    now: () => clock.now(),
  });
}
