import { Fault } from '#libs/audit/fault.js';
import { requireReadable } from '#libs/audit/readable.js';
import { isOutage } from '#libs/database/pool.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import {
  type EventStore,
  type Position,
  type StoredEvent,
  StoreUnavailable,
} from '#libs/event-store/event-store.js';
import type { Subscriber } from '#libs/event-store/subscription.js';

/**
 * Failures that pass by themselves, and are no event's fault. A reaction can meet `Overloaded` when it reads a
 * state.
 */
const isTransient = (error: unknown) =>
  error instanceof StoreUnavailable || error instanceof Overloaded || isOutage(error);

/**
 * Stops before any event that this release cannot read, because the subscriber might skip it unnoticed. When a
 * page of events fails, it is halved until the bad append is found, so all before it is handled and its position
 * can be reported.
 */
export class GuardedSubscriber implements Subscriber {
  /** The event that cannot be read, or the first of the append that cannot be handled. */
  stuckAt?: { position: Position; type: string };
  private limit = Infinity;

  constructor(
    private readonly subscriber: Subscriber,
    private readonly store: EventStore,
  ) {}

  async advance(next: (checkpoint: Position) => Promise<StoredEvent[]>): Promise<Position> {
    let page: StoredEvent[] = [];
    try {
      const reached = await this.subscriber.advance(async (checkpoint) => {
        page = await (this.limit === Infinity
          ? next(checkpoint)
          : this.store.readLog(checkpoint, this.limit));
        page.forEach(requireReadable);
        return page;
      });
      [this.limit, this.stuckAt] = [Infinity, undefined];
      return reached;
    } catch (error) {
      if (!page.length || isTransient(error)) throw error;
      if (this.limit === 1) throw this.stopAt(page, error);
      this.limit = Math.ceil(Math.min(this.limit, page.length) / 2);
      return this.advance(next);
    }
  }

  private stopAt(append: StoredEvent[], cause: unknown) {
    const unreadable = cause instanceof Fault ? cause.place.position : undefined;
    const { position, type } = append.find((event) => event.position === unreadable) ?? append[0]!;
    this.stuckAt = { position, type };
    return new Error(`The append with position ${position} (${type}) cannot be handled.`, { cause });
  }
}
