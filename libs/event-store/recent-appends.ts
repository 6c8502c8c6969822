import { LRUCache } from 'lru-cache';
import type { Position, StoredEvent } from './event-store.js';

const MAX_EVENTS = 10_000;

/**
 * The latest appends that this node has seen, each stored under the position just before it. A subscriber whose
 * checkpoint is one of those positions gets its next events from here, without reading them back from the store.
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
