/** The past, by the folds and rules of the present, over the events that had been recorded by then. */
import pMap from 'p-map';
import {
  changeMadeBy,
  type Hold,
  HOLD_EVENTS,
  type HoldEvent,
  type Span,
} from '#libs/domain/capacity/hold-events.js';
import { Timeline } from '#libs/domain/capacity/timeline.js';
import { hasLapsed } from '#libs/domain/capacity/usage.js';
import {
  type Decision,
  DecisionContext,
  streamId,
  streamName,
  type StreamType,
} from '#libs/domain/decision-context.js';
import { invalid } from '#libs/domain/refusal.js';
import { BLOCK_EVENTS, type BlockEvent } from '#libs/domain/resource/block.js';
import type { ResourceEvent } from '#libs/domain/resource/resource-events.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { type Interval, iso, overlaps } from '#libs/domain/time.js';
import { setAside } from '#libs/domain/waitlist/set-aside.js';
import type { StoredEvent, Streams } from '#libs/event-store/event-store.js';
import { chosenPages, streamPages } from './pages.js';

/** A request replays no more of one stream than this. */
const MAX_REPLAYED = 500_000;

/** So many of a resource's first events are always replayed, which spares most resources an index. */
export const UNINDEXED_VERSIONS = 2_000;

/** The first `limit` of a resource's later versions that bear on a window, in order. It may name others too. */
export type ReplayIndex = (resourceId: string, window: Interval, limit: number) => Promise<number[]>;

const NO_TIME: Interval = { startsAt: 0, endsAt: 0 };

export const CLAIM_STATES = ['held', 'confirmed', 'finished', 'set_aside', 'blocked'] as const;

export interface PastClaim extends Span {
  /** The booking or the block, or for what is set aside, a name of its own. */
  readonly id: string;
  readonly state: (typeof CLAIM_STATES)[number];
  readonly expiresAt: number | null;
  /** A block's. */
  readonly reason?: string;
  /** The event by which it came to take this time. */
  readonly takenBy?: Pick<StoredEvent, 'position' | 'recordedAt' | 'actor'>;
}

export class Past {
  constructor(
    private readonly store: Pick<Streams, 'readStreams'>,
    private readonly index: ReplayIndex,
    readonly asOf: number,
    private readonly maxReplayed = MAX_REPLAYED,
  ) {}

  read<Result>(look: Decision<Result>): Promise<Result> {
    return this.readBy(look, (type, stream) => this.stateOf(type, stream));
  }

  /** For a look at how resources were defined. Their claims are left out, so a long history costs little. */
  readWithoutClaims<Result>(look: Decision<Result>): Promise<Result> {
    return this.readBy(look, async (type, stream) => {
      const id = streamId(Resource, stream);
      return id ? (await this.resource(id, NO_TIME)).resource : this.stateOf(type, stream);
    });
  }

  /** As in the commit loop, a stream reads as empty until it has loaded. */
  private async readBy<Result>(
    look: Decision<Result>,
    load: (type: StreamType, stream: string) => Promise<unknown>,
  ): Promise<Result> {
    const states = new Map<string, unknown>();
    for (;;) {
      const missing = new Map<string, StreamType>();
      const context = new DecisionContext(this.asOf, (type, stream) => {
        if (!states.has(stream)) missing.set(stream, type);
        return states.get(stream) ?? type.initial;
      });
      try {
        const result = look(context);
        if (!missing.size) return result;
      } catch (error) {
        if (!missing.size) throw error;
      }
      await pMap(missing, async ([stream, type]) => states.set(stream, await load(type, stream)), {
        concurrency: 2,
      });
    }
  }

  private async stateOf(type: StreamType, stream: string) {
    let state = type.initial;
    await this.replay(this.allOf(stream), (event) => (state = type.evolve(state, event, event.recordedAt)));
    return state;
  }

  /** A resource, and every claim that counted against it within a window. */
  async resource(id: string, window: Interval) {
    let resource = Resource.initial;
    const claims = new Map<string, PastClaim>();
    await this.replay(this.bearingOn(id, window), (event) => {
      if (event.type === 'ResourceIdReused') claims.clear();
      if (event.type in BLOCK_EVENTS) trackBlock(claims, event as StoredEvent & BlockEvent, window);
      if (event.type in HOLD_EVENTS) track(claims, event as StoredEvent & HoldEvent, window);
      else resource = Resource.evolve(resource, event as ResourceEvent, event.recordedAt);
    });

    // What is set aside needs the whole stream, so it is worked out only where someone waits.
    const forQueue = resource.queue.some((waiter) => overlaps(waiter, window))
      ? await this.read((context) => setAside(context, [id], window, {}))
      : [];
    const counted = [...claims.values()].filter(
      ({ expiresAt }) => !hasLapsed(expiresAt ?? Infinity, this.asOf),
    );
    const kept = forQueue
      .filter((claim) => claim.on === 'resource' && claim.id === id && overlaps(claim, window))
      .map((claim, index): PastClaim => ({
        ...claim,
        id: `queue-${index}`,
        state: 'set_aside',
        expiresAt: null,
      }));
    return { resource, claims: [...counted, ...kept] };
  }

  private async replay(pages: AsyncIterable<StoredEvent[]>, apply: (event: StoredEvent) => unknown) {
    for await (const page of pages) {
      for (const event of page) {
        if (event.recordedAt > this.asOf) return;
        apply(event);
      }
    }
  }

  private async *allOf(stream: string) {
    await this.requireBefore(stream, this.maxReplayed + 1, stream);
    yield* streamPages(this.store, { stream, version: 0 });
  }

  private async *bearingOn(id: string, window: Interval) {
    const stream = streamName(Resource, id);
    const [first = []] = await this.store.readStreams([{ stream, version: 0 }], UNINDEXED_VERSIONS);
    yield first;
    if (first.length < UNINDEXED_VERSIONS) return;
    const versions = await this.index(id, window, this.maxReplayed + 1);
    const beyond = versions[this.maxReplayed];
    if (beyond) await this.requireBefore(stream, beyond, `${stream} that bear on the days asked for`);
    yield* chosenPages(this.store, stream, versions);
  }

  private async requireBefore(stream: string, version: number, what: string) {
    const [[event] = []] = await this.store.readStreams([{ stream, version: version - 1 }], 1);
    if (!event || event.recordedAt > this.asOf) return;
    throw invalid(
      'asOf',
      `Must be before ${iso(event.recordedAt)}: a request replays at most ${this.maxReplayed} events of ${what}`,
    );
  }
}

function track(claims: Map<string, PastClaim>, event: StoredEvent & HoldEvent, window: Interval) {
  const { position, recordedAt, actor } = event;
  const { bookingId, forMove, startsAt: heldFrom } = event.data as Partial<Hold> & { forMove?: true };
  // What a booking holds for a move counts beside its own claim.
  const id = forMove ? `${bookingId} ${heldFrom}` : bookingId!;
  const { after } = changeMadeBy(event);
  if (!after || after.startsAt >= after.endsAt || !overlaps(after, window)) return void claims.delete(id);
  const { startsAt, endsAt, units, expiresAt } = after;
  const state = expiresAt !== null ? 'held' : after.finished ? 'finished' : 'confirmed';
  const takenBy = (event.type !== 'HoldMoved' && claims.get(id)?.takenBy) || { position, recordedAt, actor };
  claims.set(id, { id: bookingId!, startsAt, endsAt, units, expiresAt, state, takenBy });
}

function trackBlock(claims: Map<string, PastClaim>, event: StoredEvent & BlockEvent, window: Interval) {
  const { blockId: id, startsAt, endsAt, units } = event.data;
  if (event.type === 'BlockRemoved' || !overlaps(event.data, window)) return void claims.delete(id);
  const { position, recordedAt, actor, data } = event;
  const takenBy = { position, recordedAt, actor };
  claims.set(id, {
    id,
    startsAt,
    endsAt,
    units,
    expiresAt: null,
    state: 'blocked',
    reason: data.reason,
    takenBy,
  });
}

export const timelineOf = (claims: readonly Span[]) =>
  claims.reduce((timeline, claim) => timeline.add(claim, claim.units), Timeline.ZERO);
