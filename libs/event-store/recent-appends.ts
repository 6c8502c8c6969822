import { LRUCache } from 'lru-cache';
import type { Position, StoredEvent } from './event-store.js';

const MAX_EVENTS = 10_000;

/**
 * The latest appends that this node has seen, each by the position before it. Those that follow one
 * another here are the log itself, so subscribers that keep up need not read it back.
 */
export class RecentAppends {
  private readonly appends = new LRUCache<Position, StoredEvent[]>({
    maxSize: MAX_EVENTS,
    sizeCalculation: (events) => events.length,
  });

  add(before: Position, events: StoredEvent[]) {
    this.appends.set(before, events);
  }

  read(after: Position, limit: number): StoredEvent[] {
    const appends: StoredEvent[][] = [];
    for (
      let next = this.appends.peek(after);
      next && limit > 0;
      next = this.appends.peek(next.at(-1)!.position)
    ) {
      appends.push(next);
      limit -= next.length;
    }
    return appends.flat();
  }
}
