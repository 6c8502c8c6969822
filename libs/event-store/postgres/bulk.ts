/** Moving a whole log out of PostgreSQL and into it, with its appends as they were. */
import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import type { NewEvent, Position, StoredEvent } from '../event-store.js';
import { WRITE_LOCK } from './schema.js';

const EVENTS_PER_INSERT = 2_000;

/** Divides a page of the log into its appends. */
export async function splitIntoAppends(pool: pg.Pool, page: StoredEvent[]): Promise<StoredEvent[][]> {
  const { rows } = await pool.query<{ position: Position }>(
    'select position::text from holdfast.events where position between $1 and $2 and position = append_end',
    [page[0]!.position, page.at(-1)!.position],
  );
  const ends = new Set(rows.map(({ position }) => position));
  const appends: StoredEvent[][] = [];
  page.forEach((event, index) => {
    if (!index || ends.has(page[index - 1]!.position)) appends.push([]);
    appends.at(-1)!.push(event);
  });
  return appends;
}

/**
 * Fills the log within the caller's transaction, so that nobody sees a part of it. Returns the new
 * head, or undefined if the log already has events.
 */
export async function fillEmptyLog(
  transaction: pg.ClientBase,
  appends: AsyncIterable<readonly NewEvent[]>,
): Promise<Position | undefined> {
  await transaction.query(`select ${WRITE_LOCK}`);
  if ((await transaction.query('select from holdfast.events limit 1')).rowCount) return undefined;

  let head = 0;
  let rows: object[] = [];
  const flush = async () => {
    await transaction.query(
      `insert into holdfast.events
       select position, append_end, append_id, recorded_at, version, stream, type, actor, request_id, data::json
       from json_to_recordset($1) as event (
         position bigint, append_end bigint, append_id uuid, recorded_at bigint, version integer,
         stream text, type text, actor text, request_id text, data text)`,
      [JSON.stringify(rows)],
    );
    rows = [];
  };
  for await (const events of appends) {
    const [append_id, append_end] = [randomUUID(), head + events.length];
    for (const { stream, version, type, data, actor, recordedAt, requestId } of events) {
      rows.push({
        position: ++head,
        append_end,
        append_id,
        recorded_at: recordedAt,
        version,
        stream,
        type,
        actor,
        request_id: requestId,
        data: JSON.stringify(data),
      });
    }
    if (rows.length >= EVENTS_PER_INSERT) await flush();
  }
  await flush();
  await transaction.query('analyze holdfast.events');
  return String(head);
}
