import { setTimeout as sleep } from 'node:timers/promises';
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
const WATCH_EVERY_MS = 5;

interface Pace {
  readonly everyMs: number;
  readonly onError: (error: unknown) => void;
}

/** Knows how far something has handled the log, and hurries when someone waits for more. */
export abstract class Follower {
  position: Position = LOG_START;
  readonly routine: Routine;
  protected readonly waiters = new Set<{ position: Position; resolve: () => void }>();

  constructor(pace: Pace) {
    this.routine = new Routine(() => this.catchUp(), pace);
  }

  /** Resolves once the log has been handled up to `position`. */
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

  protected abstract catchUp(): Promise<void>;

  protected arriveAt(position: Position) {
    this.position = latest(this.position, position);
    for (const waiter of this.waiters) {
      if (!isAfter(waiter.position, this.position) && this.waiters.delete(waiter)) waiter.resolve();
    }
  }
}

/**
 * Feeds a subscriber the log in order, in whole appends. An event that it cannot handle is tried
 * again and never skipped. It looks at intervals, which gathers large batches.
 */
export class Subscription extends Follower {
  constructor(
    private readonly store: EventStore,
    private readonly subscriber: Subscriber,
    pace: Pace,
  ) {
    super(pace);
  }

  protected async catchUp() {
    const head = await this.store.head({ mayLag: !this.waiters.size });
    while (isAfter(head, this.position) && !this.routine.stopped) {
      this.arriveAt(
        await this.subscriber.advance((checkpoint) => this.store.readLog(checkpoint, PAGE_EVENTS)),
      );
    }
  }
}

/** Follows a checkpoint that other nodes move. */
export class CheckpointWatch extends Follower {
  constructor(
    private readonly checkpoint: () => Promise<Position>,
    pace: Pace,
  ) {
    super(pace);
  }

  protected async catchUp() {
    this.arriveAt(await this.checkpoint());
    if (!this.waiters.size) return;
    await sleep(WATCH_EVERY_MS);
    this.routine.hurry();
  }
}
