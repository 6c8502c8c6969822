import {
  AccessDeniedError,
  AppendConsistencyViolationError,
  AppendRecordSizeExceededError,
  BACKWARDS,
  END,
  START,
  streamNameFilter,
  TransactionMaxSizeExceededError,
} from '@kurrent/kurrentdb-client';
import pMap from 'p-map';
import type pg from 'pg';
import {
  type Append,
  AppendRejected,
  type AppendResult,
  type EventStore,
  isAfter,
  LOG_START,
  type Position,
  StoreUnavailable,
  type StreamCursor,
  type Streams,
} from '../event-store.js';
import type { Connection } from './connection.js';
import { atVersion, Identity } from './identity.js';
import type { AllRead, StreamRead } from './reads.js';
import { eventId, placeOf, Records, restOf } from './records.js';
import { Tail } from './tail.js';
import { holding } from './turns.js';

/** The server reads one stream a call. */
const READS_AT_ONCE = { concurrency: 64 };

/** The log on an EventStoreDB (KurrentDB) server. Positions are the server's commit positions. */
export class KurrentEventStore implements EventStore {
  readonly identity: Identity;
  private readonly records: Records;
  private readonly tail: Tail;
  /** The id of the last append that got no answer. */
  private inDoubt?: string;

  /** `pool` is where writers take turns. Load or create the identity before anything else. */
  constructor(
    private readonly connection: Connection,
    name: string,
    private readonly pool: pg.Pool,
  ) {
    this.identity = new Identity(connection, name);
    this.records = new Records(name);
    this.tail = new Tail(connection, this.records, streamNameFilter({ prefixes: [this.records.prefix] }));
  }

  append(append: Append) {
    if (!append.events.length) return this.check(append);
    return holding(this.pool, 'shared', () => this.write(append));
  }

  takeTurn<Result>(work: (streams: Streams) => Promise<Result>) {
    return holding(this.pool, 'alone', () =>
      work({
        append: (append) => (append.events.length ? this.write(append) : this.check(append)),
        readStreams: (cursors, limit) => this.readStreams(cursors, limit),
      }),
    );
  }

  readStreams(cursors: readonly StreamCursor[], maxCount: number) {
    const read = async ({ stream, version }: StreamCursor) => {
      const found = await this.readStream(stream, { fromRevision: BigInt(version), maxCount });
      return found.map((record) => this.records.read(record));
    };
    return pMap(cursors, read, READS_AT_ONCE);
  }

  async readLog(after: Position, limit: number) {
    const recent = this.tail.recent.read(after, limit);
    if (recent.length) return recent;

    const page = await this.readAfter(after, limit);
    const last = page.at(-1);
    if (!last || !restOf(last)) return page;
    const finished = page.concat(await this.readAfter(last.position, restOf(last)));
    return finished.slice(0, finished.findLastIndex((event) => !restOf(event)) + 1);
  }

  readLogBack(before: Position | undefined, maxCount: number) {
    return this.readAll({ direction: BACKWARDS, fromPosition: before ? placeOf(before) : END, maxCount });
  }

  async head({ mayLag = false } = {}): Promise<Position> {
    if (mayLag && this.tail.position) return this.tail.position;
    const [last] = await this.readLogBack(undefined, 1);
    // An append that becomes visible during the read can be met in its middle.
    const end = last && restOf(last) ? (await this.readLog(last.position, 1)).at(-1) : last;
    if (last && !end) throw new StoreUnavailable('The log on EventStoreDB ends in the middle of an append.');
    const head = end?.position ?? LOG_START;
    if (mayLag) this.tail.followFrom(head);
    return head;
  }

  close() {
    this.tail.stop();
    this.connection.close();
  }

  private async write(append: Append): Promise<AppendResult> {
    const records = this.records.write(append);
    const checks = [...append.expected].map(([stream, at]) => atVersion(this.records.nameOf(stream), at));
    await this.connection.server();
    const lost = this.inDoubt === append.id && (await this.lostRace(append));
    if (lost) return lost;
    try {
      const { position } = await this.connection.call((client) =>
        client.appendRecords(records, [...checks, this.identity.check]),
      );
      return { position: String(position) };
    } catch (error) {
      if (error instanceof AppendConsistencyViolationError) return this.staleIn(error);
      this.inDoubt = append.id;
      throw explain(error as Error);
    }
  }

  private staleIn({ violations }: AppendConsistencyViolationError) {
    const names = violations.map(({ streamName }) => streamName);
    if (!names.includes(this.identity.stream))
      return { stale: names.map((name) => this.records.streamOf(name)) };
    throw new StoreUnavailable('The log on EventStoreDB is not the one that this node started with.');
  }

  /** The server lists stale streams in a header, so a very long list never arrives. This finds them by reading. */
  private async lostRace(append: Append) {
    const stale = await this.staleAmong(append);
    if (!stale.length) return undefined;
    const { stream, version } = append.events[0]!;
    const [first] = await this.readStream(stream, { fromRevision: BigInt(version - 1), maxCount: 1 });
    return first?.id === eventId(append.id, 0) ? undefined : { stale };
  }

  /**
   * The server takes no append without events, so this reads. Versions only rise: if each is as
   * expected after the head was read, then all were so together, at that head.
   */
  private async check(append: Append): Promise<AppendResult> {
    const position = await this.head();
    const stale = await this.staleAmong(append, position);
    return stale.length ? { stale } : { position };
  }

  private async staleAmong({ expected }: Append, head?: Position) {
    const ifStale = async ([stream, version]: [string, number]) => {
      const [last] = await this.readStream(stream, { direction: BACKWARDS, fromRevision: END, maxCount: 1 });
      // One stream can show an append just before the others do. The head shows it last of all.
      const early = last && head && isAfter(String(last.position!.commit), head);
      return early || Number(last?.revision ?? -1) + 1 !== version ? [stream] : [];
    };
    return (await pMap(expected, ifStale, READS_AT_ONCE)).flat();
  }

  /** The server's reads begin at a position, and not after it. */
  private async readAfter(after: Position, count: number) {
    const fromPosition = after === LOG_START ? START : placeOf(after);
    const found = await this.readAll({ fromPosition, maxCount: count + 1 });
    return found.filter(({ position }) => position !== after).slice(0, count);
  }

  private async readAll(options: AllRead) {
    const found = await this.connection.readAll({ ...options, prefix: this.records.prefix });
    return found.map((record) => this.records.read(record));
  }

  private readStream(stream: string, options: StreamRead) {
    return this.connection.readStream(this.records.nameOf(stream), options);
  }
}

const INVALID_ARGUMENT = 3;

/** Whatever is not named here, such as a change of leader, leaves the outcome unknown. */
function explain(cause: Error & { code?: number }) {
  if (cause instanceof AccessDeniedError)
    return new StoreUnavailable('EventStoreDB refuses the write.', { cause });
  const refused =
    cause instanceof AppendRecordSizeExceededError ||
    cause instanceof TransactionMaxSizeExceededError ||
    cause.code === INVALID_ARGUMENT ||
    /message exceeds the maximum/.test(cause.message);
  return refused ? new AppendRejected(cause.message, { cause }) : cause;
}
