/** The persons' keys as a file, with the erasures, so that no restore need bring an erased person back. */
import type pg from 'pg';
import { z } from 'zod';
import { LineWriter, openLines, parseLine } from '#libs/audit/checked-lines.js';
import type { Erasure } from './erasures.js';

const PAGE_KEYS = 2_000;

const KeyLine = z.object({
  keyId: z.string(),
  customerId: z.string(),
  /** Null for a key that was destroyed. */
  key: z.base64().length(44).nullable(),
});
type KeyLine = z.output<typeof KeyLine>;

export async function* storedKeys(pool: pg.Pool): AsyncGenerator<KeyLine[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const { rows }: pg.QueryResult<KeyLine> = await pool.query(
      `select id as "keyId", customer_id as "customerId", encode(key, 'base64') as key
       from holdfast.person_keys where id > $1 order by id limit ${PAGE_KEYS}`,
      [after],
    );
    yield rows;
    after = rows.at(-1)?.keyId;
  }
}

/** A key that is erased, and that a crash has kept from being destroyed yet, is left out. */
export async function* writeKeyFile(
  keys: AsyncIterable<KeyLine[]> | [],
  erasures: readonly Erasure[],
  counts: { keys: number; erasures: number },
): AsyncGenerator<string> {
  const writer = new LineWriter();
  const erased = new Set(erasures.map(({ keyId }) => keyId));
  yield writer.line({ holdfast: 'keys' });
  for (const erasure of erasures) yield writer.line({ ...erasure, key: null });
  counts.erasures = erasures.length;
  for await (const page of keys) {
    const kept = page.filter(({ keyId }) => !erased.has(keyId));
    counts.keys += kept.length;
    yield kept.map((key) => writer.line(key)).join('');
  }
  yield writer.end(counts);
}

/**
 * Restores a file's keys, but none that the log says is erased. The file's erasures that the log has
 * yet to hear of are carried out, and returned.
 */
export async function restoreKeys(
  transaction: pg.ClientBase,
  bytes: AsyncIterable<Uint8Array>,
  inLog: readonly Erasure[],
) {
  const { lines } = await openLines(bytes, 'keys', 'holdfast keys export');
  const erased = new Set(inLog.map(({ keyId }) => keyId));
  const newErasures: Erasure[] = [];
  const counts = { restored: 0, erased: 0, superseded: 0 };
  let keys: KeyLine[] = [];

  // Erasures come first in a file, so a person's old key has gone before their new one arrives.
  let doomed: Erasure[] = [];
  const flush = async () => {
    await destroyKeys(transaction, doomed);
    const { rowCount } = await transaction.query(
      `insert into holdfast.person_keys
       select "keyId", "customerId", decode(key, 'base64')
       from json_to_recordset($1) as given ("keyId" text, "customerId" text, key text)
       on conflict (customer_id) do update set id = excluded.id where person_keys.id = excluded.id`,
      [JSON.stringify(keys)],
    );
    counts.restored += rowCount!;
    counts.superseded += keys.length - rowCount!;
    [keys, doomed] = [[], []];
  };

  for await (const line of lines) {
    const { keyId, customerId, key } = parseLine(KeyLine, line);
    if (erased.has(keyId)) counts.erased += Number(key !== null);
    else if (key) keys.push({ keyId, customerId, key });
    else {
      newErasures.push({ keyId, customerId });
      doomed.push({ keyId, customerId });
    }
    if (keys.length >= PAGE_KEYS) await flush();
  }
  await flush();
  return { ...counts, newErasures };
}

/** Returns the erasures whose keys were there. */
export async function destroyKeys(transaction: pg.ClientBase, erasures: readonly Erasure[]) {
  const { rows } = await transaction.query<Erasure>(
    'delete from holdfast.person_keys where id = any($1) returning id as "keyId", customer_id as "customerId"',
    [idsOf(erasures)],
  );
  return rows;
}

const idsOf = (erasures: readonly Erasure[]) => erasures.map(({ keyId }) => keyId);

/** The first of these keys that still exists. */
export async function firstUndestroyedKey(pool: pg.Pool, erasures: readonly Erasure[]) {
  const { rows } = await pool.query<{ id: string }>(
    'select id from holdfast.person_keys where id = any($1) limit 1',
    [idsOf(erasures)],
  );
  return erasures.find(({ keyId }) => keyId === rows[0]?.id);
}
