import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type pg from 'pg';
import copyStreams from 'pg-copy-streams';
import { type Fact, streamId, type StreamType } from '#libs/domain/decision-context.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';

/** A transaction whose search path is the read models' schema. */
export type Transaction = pg.ClientBase;

/** A read model. Any change to its file, or to what that imports, has it rebuilt at the next start. */
export interface Projection {
  /** `create table` and `create index` statements. */
  readonly tables: string;
  /** If given, it gets no other events, and a rebuild need not read the whole log for it. */
  readonly eventTypes?: string[];
  apply(events: StoredEvent[], transaction: Transaction): Promise<void>;
}

export type EventIn<Event extends Fact> = StoredEvent & Event;

/** The events of one type of stream, by id. */
export function byStream<Event extends Fact>(type: StreamType<unknown, Event>, events: StoredEvent[]) {
  const streams = new Map<string, EventIn<Event>[]>();
  for (const event of events as EventIn<Event>[]) {
    const id = streamId(type, event.stream);
    if (id !== undefined && !streams.get(id)?.push(event)) streams.set(id, [event]);
  }
  return streams;
}

export const fold = <State, Event extends Fact>(
  type: StreamType<State, Event>,
  state: State,
  events: EventIn<Event>[],
) => events.reduce((folded, event) => type.evolve(folded, event, event.recordedAt), state);

const ROWS_PER_SLICE = 250;

/** Every row must have the same fields. COPY costs PostgreSQL about half of what an INSERT does. */
export async function insertRows(transaction: Transaction, table: string, rows: object[]) {
  if (!rows.length) return;
  const copy = transaction.query(
    copyStreams.from(`copy ${table} (${Object.keys(rows[0]!).join()}) from stdin`),
  );
  await pipeline(inSlices(rows), copy);
}

/** Requests get their turn between slices, and PostgreSQL works on one while the next is written. */
async function* inSlices(rows: object[]) {
  for (let first = 0; first < rows.length; first += ROWS_PER_SLICE) {
    if (first) await setImmediate();
    yield copyLines(rows.slice(first, first + ROWS_PER_SLICE));
  }
}

function copyLines(rows: object[]) {
  let text = '';
  for (const row of rows) {
    let separator = '';
    for (const column in row) {
      text += separator + copyText(row[column as keyof typeof row]);
      separator = '\t';
    }
    text += '\n';
  }
  return text;
}

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };
const SPECIAL = /[\\\t\n\r]/g;

export const arrayText = (texts: unknown[]) => `{${JSON.stringify(texts).slice(1, -1)}}`;

function copyText(value: unknown): string {
  if (value === null || value === undefined) return '\\N';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'string')
    return value.search(SPECIAL) < 0 ? value : value.replace(SPECIAL, (special) => ESCAPES[special]!);
  return (Array.isArray(value) ? arrayText(value) : JSON.stringify(value)).replaceAll('\\', '\\\\');
}

export async function deleteRows(transaction: Transaction, table: string, ids: string[]) {
  if (ids.length) await transaction.query(`delete from ${table} where id = any($1)`, [ids]);
}

/** For a table with a row for each stream of a type. It deletes the rows that these events change, and gives their new states. */
export async function foldStates<State, Event extends Fact>(
  table: string,
  type: StreamType<State | null, Event>,
  events: StoredEvent[],
  transaction: Transaction,
) {
  const streams = byStream(type, events);
  if (!streams.size) return [];
  const { rows } = await transaction.query<{ id: string; state: State }>(
    `delete from ${table} where id = any($1) returning id, state`,
    [[...streams.keys()]],
  );
  const before = new Map(rows.map(({ id, state }) => [id, state]));
  return [...streams].map(([id, own]) => ({ id, state: fold(type, before.get(id) ?? type.initial, own)! }));
}

/** Keeps such a table: each row has the stream's id, its `state`, and columns to find it by. */
export const keepStates =
  <State, Event extends Fact>(
    table: string,
    type: StreamType<State | null, Event>,
    columns: (state: State) => object,
  ) =>
  async (events: StoredEvent[], transaction: Transaction) => {
    const rows = await foldStates(table, type, events, transaction);
    await insertRows(
      transaction,
      table,
      rows.map((row) => ({ ...row, ...columns(row.state) })),
    );
  };
