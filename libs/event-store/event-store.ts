/** A place in the log: decimal digits that mean nothing but their order. */
export type Position = string;

export const LOG_START: Position = '0';

export const isAfter = (a: Position, b: Position) => (a.length === b.length ? a > b : a.length > b.length);

export const latest = (a: Position, b: Position) => (isAfter(a, b) ? a : b);

/** Who caused an event, and in which request. */
export interface Origin {
  readonly actor: string;
  readonly requestId: string;
}

export interface NewEvent extends Origin {
  readonly stream: string;
  /** 1 for the first event of a stream. */
  readonly version: number;
  readonly type: string;
  readonly data: unknown;
  readonly recordedAt: number;
}

export interface StoredEvent extends NewEvent {
  readonly position: Position;
}

export interface Append {
  /** Unique to this append, so that a repeat can be told from a conflict. */
  readonly id: string;
  /** The version of every stream that is written or was only read; 0 for one with no events. */
  readonly expected: ReadonlyMap<string, number>;
  readonly events: readonly NewEvent[];
}

/** Either a position at or after all that was written and checked, or the streams that have moved on. */
export type AppendResult = { position: Position; stale?: undefined } | { stale: string[] };

export interface StreamCursor {
  readonly stream: string;
  readonly version: number;
}

export interface Streams {
  /**
   * Writes every event, durably and in order, or none. With no events it only checks the versions.
   * Repeating an append that succeeded succeeds again, and writes nothing.
   * After any error but `StoreUnavailable` and `AppendRejected`, the outcome is unknown.
   */
  append(append: Append): Promise<AppendResult>;

  /** For each cursor, up to `limit` of the events that follow it. */
  readStreams(cursors: readonly StreamCursor[], limit: number): Promise<StoredEvent[][]>;
}

/** A node that freezes during its turn is cut off after this long, so that the others can go on. */
export const TURN_TIMEOUT_MS = 5_000;

export interface EventStore extends Streams {
  /**
   * The events of some types, from after a position to the one `reached`, which is no later than `upTo`.
   * A store has this only if it is much quicker than reading every event.
   */
  readonly scanLog?: (
    after: Position,
    upTo: Position,
    types: string[],
  ) => Promise<{ events: StoredEvent[]; reached: Position }>;

  /** The next events in commit order. It goes past `limit` only to finish an append. */
  readLog(after: Position, limit: number): Promise<StoredEvent[]>;

  /** Newest first, from just before a position or from the end. It is for display, and may divide an append. */
  readLogBack(before: Position | undefined, limit: number): Promise<StoredEvent[]>;

  /** The end of the last append. With `mayLag`, a store that subscribes may give the last one that it has heard of. */
  head(options?: { mayLag: boolean }): Promise<Position>;

  /**
   * Runs `work` while other writers wait, so that a writer who lost a race does not lose for ever.
   * What it appends is durable once the returned promise resolves.
   */
  takeTurn<Result>(work: (streams: Streams) => Promise<Result>): Promise<Result>;
}

/** Nothing was written, and trying again later may work. */
export class StoreUnavailable extends Error {}

/** Nothing was written, because the store refuses something in the events. */
export class AppendRejected extends Error {}

/** The log cannot be read from that number. Only a store whose positions have gaps says so. */
export class NoSuchPosition extends Error {}
