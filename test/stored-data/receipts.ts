import { hash, randomUUID } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { openPool } from '#libs/database/pool.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';

const digest = (text) => hash('sha256', text, 'base64url').slice(0, 22);

/** Stores the receipt of a PUT as format 1 did, and then repeats the request. Those of the stored log are too old to count. */
export async function repeatOldPut({ api, databaseUrl, now }, path, body, answer) {
  const [key, actor] = [randomUUID(), 'admin:configured'];
  const stream = `receipt-${digest(`${actor} ${api.key} ${key}`)}`;
  const data = { fingerprint: digest(`${key} PUT ${path} ${stringify(body)}`), answer };
  const event = {
    stream,
    version: 1,
    type: 'ReceiptStored',
    data,
    recordedAt: await now(),
    actor,
    requestId: key,
  };
  const pool = openPool(databaseUrl);
  await new PostgresEventStore(pool)
    .append({ id: key, expected: new Map([[stream, 0]]), events: [event] })
    .finally(() => pool.end());
  return api.put(path, body, { 'idempotency-key': key });
}
