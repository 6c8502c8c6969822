import { LRUCache } from 'lru-cache';
import { type Fact, streamId, type StreamType } from '#libs/domain/decision-context.js';
import type { StreamCursor, Streams } from '#libs/event-store/event-store.js';
import { type EventIn, fold } from '#projections/projection.js';

/** A shorter stream is as quickly read again. */
const LONG_STREAM = 50;
const STREAMS_KEPT = 20;
/** Several messages are written at once, so they do not ask in order. */
const STATES_PER_STREAM = 8;

/** Streams as they once were. It goes on from a recent state, or each message about a large cart would replay it all. */
export class PastStates<State, Event extends Fact> {
  /** The latest first. */
  private readonly recent = new LRUCache<string, { version: number; state: State }[]>({ max: STREAMS_KEPT });

  constructor(
    private readonly store: Streams,
    private readonly type: StreamType<State, Event>,
  ) {}

  async at({ stream, version }: StreamCursor): Promise<State> {
    const { type, recent } = this;
    if (streamId(type, stream) === undefined) return type.initial;
    const start = { version: 0, state: type.initial };
    const from = recent.get(stream)?.find((each) => each.version <= version) ?? start;
    if (from.version === version) return from.state;

    const [events] = await this.store.readStreams(
      [{ stream, version: from.version }],
      version - from.version,
    );
    const state = fold(type, from.state, events as EventIn<Event>[]);
    if (version >= LONG_STREAM) {
      const known = [...(recent.get(stream) ?? []), { version: from.version + events!.length, state }];
      recent.set(stream, known.sort((a, b) => b.version - a.version).slice(0, STATES_PER_STREAM));
    }
    return state;
  }
}
