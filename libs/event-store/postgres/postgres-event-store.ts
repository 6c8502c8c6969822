import pg from 'pg';
import { isOutage } from '#libs/database/pool.js';
import {
  type Append,
  AppendRejected,
  type AppendResult,
  type EventStore,
  type NewEvent,
  type Position,
  type StoredEvent,
  StoreUnavailable,
  type StreamCursor,
  type Streams,
  TURN_TIMEOUT_MS,
} from '../event-store.js';
import { RecentAppends } from '../recent-appends.js';
import { WRITE_LOCK } from './schema.js';

const COLUMNS = `e.position::text, e.stream, e.version, e.type, e.data,
  e.recorded_at as "recordedAt", e.actor, e.request_id as "requestId"`;

/** How much of the log one scan passes over, and how many events it brings, at most. */
const SCAN = { positions: 100_000, events: 2_000 };

export class PostgresEventStore implements EventStore {
  private readonly recent = new RecentAppends();

  /** With a pool of their own, appends never wait for a connection behind reads. */
  constructor(
    private readonly pool: pg.Pool,
    private readonly appends = pool,
  ) {}

  async append(batch: Append) {
    const result = await this.withConnection((client) => append(client, batch));
    if (!result.stale && batch.events.length) this.remember(batch.events, result.position);
    return result;
  }

  readStreams(cursors: readonly StreamCursor[], limit: number) {
    return readStreams(this.pool, cursors, limit);
  }

  async readLog(after: Position, limit: number) {
    const recent = this.recent.read(after, limit);
    if (recent.length) return recent;
    const { rows } = await this.pool.query<StoredEvent>(
      `select ${COLUMNS} from holdfast.events e
       where position > $1 and position <= (
         select append_end from holdfast.events where position <= $1::bigint + $2 order by position desc limit 1)
       order by e.position`,
      [after, limit],
    );
    return rows;
  }

  readonly scanLog = async (after: Position, upTo: Position, types: string[]) => {
    const end = String(Math.min(Number(upTo), Number(after) + SCAN.positions));
    const { rows: events } = await this.pool.query<StoredEvent>(
      `select ${COLUMNS} from holdfast.events e
       where position > $1 and position <= $2 and type = any($3) order by e.position limit ${SCAN.events}`,
      [after, end, types],
    );
    return { events, reached: events[SCAN.events - 1]?.position ?? end };
  };

  async readLogBack(before: Position | undefined, limit: number) {
    const { rows } = await this.pool.query<StoredEvent>(
      `select ${COLUMNS} from holdfast.events e
       where $1::bigint is null or position < $1 order by e.position desc limit $2`,
      [before, limit],
    );
    return rows;
  }

  async head() {
    const { rows } = await this.pool.query<{ head: Position }>(
      'select coalesce(max(position), 0)::text as head from holdfast.events',
    );
    return rows[0]!.head;
  }

  takeTurn<Result>(work: (streams: Streams) => Promise<Result>) {
    return this.withConnection(async (client) => {
      await client.query(
        `begin isolation level read committed;
         set local idle_in_transaction_session_timeout = ${TURN_TIMEOUT_MS};
         select ${WRITE_LOCK}`,
      );
      const result = await work({
        append: (events) => append(client, events),
        readStreams: (cursors, limit) => readStreams(client, cursors, limit),
      });
      await client.query('commit');
      return result;
    });
  }

  /** The log has no gaps, so the end of an append gives all its positions. */
  private remember(events: readonly NewEvent[], end: Position) {
    const before = Number(end) - events.length;
    const stored = events.map(({ stream, version, type, data, recordedAt, actor, requestId }, index) => {
      const position = String(before + index + 1);
      return { position, stream, version, type, data, recordedAt, actor, requestId };
    });
    this.recent.add(String(before), stored);
  }

  private async withConnection<Result>(work: (client: pg.PoolClient) => Promise<Result>) {
    const client = await this.appends.connect().catch((cause: unknown) => {
      throw new StoreUnavailable('The database cannot be reached.', { cause });
    });
    try {
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      // Closing the connection also rolls back whatever it had begun.
      client.release(true);
      throw error;
    }
  }
}

/** PostgreSQL splits lines several times faster than it parses array literals or JSON. */
function lines(values: readonly (string | number)[]) {
  if (values.some((value) => typeof value === 'string' && value.includes('\n'))) {
    throw new AppendRejected('A name in an event holds a line break.');
  }
  return values.join('\n');
}

function payload(data: unknown) {
  try {
    return JSON.stringify(data);
  } catch (cause) {
    throw new AppendRejected('An event cannot be written as JSON.', { cause });
  }
}

async function append(client: pg.ClientBase, { id, expected, events }: Append): Promise<AppendResult> {
  const { rows } = await client
    .query<{ reached: Position; stale: string[] | null }>(
      'call holdfast.append($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, null, null)',
      [
        id,
        lines([...expected.keys()]),
        lines([...expected.values()]),
        lines(events.map((event) => event.stream)),
        lines(events.map((event) => event.version)),
        lines(events.map((event) => event.type)),
        lines(events.map((event) => event.recordedAt)),
        lines(events.map((event) => event.actor)),
        lines(events.map((event) => event.requestId)),
        events.map((event) => payload(event.data)).join('\n'),
      ],
    )
    .catch((error: unknown) => {
      throw explain(error);
    });
  const { reached, stale } = rows[0]!;
  return stale ? { stale } : { position: reached };
}

/** Only an error that the server reports on a live connection proves that nothing was written. */
function explain(cause: unknown) {
  if (!(cause instanceof pg.DatabaseError) || cause.severity !== 'ERROR' || cause.code?.startsWith('08')) {
    return cause;
  }
  return new (isOutage(cause) ? StoreUnavailable : AppendRejected)(cause.message, { cause });
}

async function readStreams(client: pg.Pool | pg.ClientBase, cursors: readonly StreamCursor[], limit: number) {
  // A name that PostgreSQL cannot hold has no events, and must not fail the others that are read with it.
  const names = cursors.map(({ stream }) => (stream.includes('\0') ? null : stream));
  const { rows } = await client.query<StoredEvent & { cursor: number }>(
    `select ${COLUMNS}, c.n::integer - 1 as cursor
     from unnest($1::text[], $2::integer[]) with ordinality as c (stream, version, n),
     lateral (select * from holdfast.events where stream = c.stream and version > c.version order by version limit $3) e
     order by c.n, e.version`,
    [names, cursors.map(({ version }) => version), limit],
  );
  const pages = cursors.map((): StoredEvent[] => []);
  for (const { cursor, ...event } of rows) pages[cursor]!.push(event);
  return pages;
}
