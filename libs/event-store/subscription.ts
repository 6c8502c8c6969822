import { Routine } from '#libs/database/routine.js';
import {
  type EventStore,
  isAfter,
  latest,
  LOG_START,
  type Position,
  type StoredEvent,
} from './event-store.js';

/** Something that follows the log, and stores its checkpoint together with its work. */
export interface Subscriber {
  /**
   * Handles the events that `next` gives for the stored checkpoint, and returns the new checkpoint.
   * The subscribers of several nodes may share a checkpoint; they then take turns.
   */
  advance(next: (checkpoint: Position) => Promise<StoredEvent[]>): Promise<Position>;
}

export class FellBehind extends Error {}

const PAGE_EVENTS = 4_000;

/**
 * Feeds a subscriber the log in order, in whole appends. An event that it cannot handle is tried
 * again and never skipped. It polls, which gathers large batches, and hurries when someone waits.
 */
export class Subscription {
  position: Position = LOG_START;
  readonly routine: Routine;
  private readonly waiters = new Set<{ position: Position; resolve: () => void }>();

  constructor(
    private readonly store: EventStore,
    private readonly subscriber: Subscriber,
    options: { everyMs: number; onError: (error: unknown) => void },
  ) {
    this.routine = new Routine(() => this.catchUp(), options);
  }

  /** Resolves once the subscriber has handled the log up to `position`. */
  async reach(position: Position, timeoutMs: number): Promise<void> {
    if (!isAfter(position, this.position)) return;
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiters.delete(waiter);
        reject(new FellBehind(`The log has not been read up to position ${position} yet.`));
      }, timeoutMs);
      const waiter = { position, resolve: () => resolve(clearTimeout(timer)) };
      this.waiters.add(waiter);
      this.routine.hurry();
    });
  }

  private async catchUp() {
    const head = await this.store.head();
    while (isAfter(head, this.position) && !this.routine.stopped) {
      const reached = await this.subscriber.advance((checkpoint) =>
        this.store.readLog(checkpoint, PAGE_EVENTS),
      );
      this.position = latest(this.position, reached);
      for (const waiter of this.waiters) {
        if (!isAfter(waiter.position, this.position) && this.waiters.delete(waiter)) waiter.resolve();
      }
    }
  }
}
