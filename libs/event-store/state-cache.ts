import { LRUCache } from 'lru-cache';
import type { StreamType } from '#libs/domain/decision-context.js';
import type { StoredEvent, StreamCursor, Streams } from './event-store.js';

/** A stream's state as of a version. It may be behind the log; only an append can tell. */
export interface Folded extends StreamCursor {
  readonly type: StreamType;
  readonly state: unknown;
  readonly recordedAt: number;
  readonly snapshotVersion: number;
}

export interface Snapshot extends StreamCursor {
  readonly recordedAt: number;
  readonly saved: unknown;
}

/** Snapshots are a cache: losing one costs time and nothing else. */
export interface SnapshotStore {
  load(streams: string[]): Promise<Snapshot[]>;
  /** Never rejects. */
  save(snapshot: Snapshot): Promise<void>;
}

export const unwritten = (type: StreamType, stream: string): Folded => ({
  type,
  stream,
  state: type.initial,
  version: 0,
  recordedAt: 0,
  snapshotVersion: 0,
});

const PAGE_EVENTS = 2_000;
const MIN_EVENTS_PER_SNAPSHOT = 500;
/** A small state takes about as much memory as this many items of a large one. */
const BASE_WEIGHT = 10;
/** An item takes 40 to 130 bytes. This has room for a thousand resources with 700 bookings ahead each. */
const MAX_WEIGHT = 3_000_000;
/** Carts are many and soon done with. This keeps them from filling the room that is meant for large states. */
const MAX_STREAMS = 25_000;

/** The folded states of recently used streams, within a bound on memory. */
export class StateCache {
  private readonly cache: LRUCache<string, Folded>;
  private readonly loading = new Map<string, Promise<Folded>>();

  constructor(
    private readonly streams: Streams,
    private readonly snapshots: SnapshotStore,
    maxWeight = MAX_WEIGHT,
    /** Throws for a stored event that a fold might misread. */
    private readonly check: (event: StoredEvent) => void = () => {},
  ) {
    this.cache = new LRUCache({
      max: Math.min(MAX_STREAMS, Math.ceil(maxWeight / BASE_WEIGHT)),
      maxSize: maxWeight,
      // Capped so that a huge state stays cached, and does not push out all the others.
      sizeCalculation: ({ type, state }) =>
        Math.min(BASE_WEIGHT + (type.size?.(state) ?? 0), Math.ceil(maxWeight / 4)),
    });
  }

  get(stream: string) {
    return this.cache.get(stream);
  }

  forget(stream: string) {
    this.cache.delete(stream);
  }

  /** Takes in a state that is known to be in the log, unless a newer one is already here. */
  keep(folded: Folded): Folded {
    const cached = this.cache.peek(folded.stream);
    if (cached && cached.version >= folded.version) return cached;
    const kept = this.snapshotIfDue(folded);
    this.cache.set(kept.stream, kept);
    return kept;
  }

  /** Loads streams in shared round trips. Each has its own promise, so one that fails spoils no other. */
  load(wanted: Folded[]): Map<string, Promise<Folded>> {
    const fresh = wanted.filter(({ stream }) => !this.loading.has(stream));
    const started = this.restore(fresh).then((bases) => this.startCatchingUp(bases, this.streams));
    fresh.forEach(({ stream }, index) => {
      const loaded = started.then((each) => each[index]!).finally(() => this.loading.delete(stream));
      this.loading.set(stream, loaded);
    });
    return new Map(wanted.map(({ stream }) => [stream, this.loading.get(stream)!]));
  }

  /** Folds in whatever others have appended since. */
  async catchUp(behind: Folded[], streams: Streams): Promise<Folded[]> {
    return Promise.all(await this.startCatchingUp(behind, streams));
  }

  private async startCatchingUp(behind: Folded[], streams: Streams): Promise<Promise<Folded>[]> {
    const pages = behind.length ? await streams.readStreams(behind, PAGE_EVENTS) : [];
    return behind.map(async (folded, index) => {
      let page = pages[index]!;
      folded = fold(folded, page, this.check);
      while (page.length === PAGE_EVENTS) {
        page = (await streams.readStreams([folded], PAGE_EVENTS))[0]!;
        folded = fold(folded, page, this.check);
      }
      return this.keep(folded);
    });
  }

  /** Whatever is wrong with a snapshot, the log will do instead. */
  private async restore(blanks: Folded[]): Promise<Folded[]> {
    const streams = blanks.filter(({ type }) => type.snapshot).map(({ stream }) => stream);
    const found = streams.length ? await this.loadSnapshots(streams).catch(() => []) : [];
    const byStream = new Map(found.map((snapshot) => [snapshot.stream, snapshot]));
    return blanks.map((blank) => {
      const snapshot = byStream.get(blank.stream);
      if (!snapshot || !blank.type.snapshot) return blank;
      const { version, recordedAt, saved } = snapshot;
      try {
        const state = blank.type.snapshot.restore(saved);
        return { ...blank, state, version, recordedAt, snapshotVersion: version };
      } catch {
        return blank;
      }
    });
  }

  /** Only those whose last event is in the log, which may have been restored from an older backup. */
  private async loadSnapshots(streams: string[]) {
    const found = await this.snapshots.load(streams);
    const cursors = found.map(({ stream, version }) => ({ stream, version: version - 1 }));
    const lastEvents = found.length ? await this.streams.readStreams(cursors, 1) : [];
    return found.filter(({ recordedAt }, index) => lastEvents[index]![0]?.recordedAt === recordedAt);
  }

  /** A larger state waits longer for its next snapshot, so the cost per event is constant. */
  private snapshotIfDue(folded: Folded): Folded {
    const { type, stream, state, version, recordedAt, snapshotVersion } = folded;
    if (!type.snapshot) return folded;
    if (version - snapshotVersion < Math.max(MIN_EVENTS_PER_SNAPSHOT, type.snapshot.worth(state)))
      return folded;
    const saved = type.snapshot.save(state);
    void this.snapshots.save({ stream, version, recordedAt, saved });
    return { ...folded, snapshotVersion: version };
  }
}

function fold(folded: Folded, events: StoredEvent[], check: (event: StoredEvent) => void): Folded {
  const last = events.at(-1);
  if (!last) return folded;
  events.forEach(check);
  const state = events.reduce(
    (state, event) => folded.type.evolve(state, event, event.recordedAt),
    folded.state,
  );
  return { ...folded, state, version: last.version, recordedAt: last.recordedAt };
}
