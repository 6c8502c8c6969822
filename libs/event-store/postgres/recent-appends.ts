import { LRUCache } from 'lru-cache';
import type { NewEvent, Position, StoredEvent } from '../event-store.js';

const MAX_EVENTS = 10_000;

/**
 * What this node has just written, by the position before it. The log has no gaps, so appends that
 * follow one another here are the log itself, and subscribers that keep up need not read it back.
 */
export class RecentAppends {
  private readonly appends = new LRUCache<Position, StoredEvent[]>({
    maxSize: MAX_EVENTS,
    sizeCalculation: (events) => events.length,
  });

  add(events: readonly NewEvent[], end: Position) {
    if (!events.length) return;
    const before = Number(end) - events.length;
    const stored = events.map(({ stream, version, type, data, recordedAt, actor, requestId }, index) => {
      return {
        position: String(before + index + 1),
        stream,
        version,
        type,
        data,
        recordedAt,
        actor,
        requestId,
      };
    });
    this.appends.set(String(before), stored);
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
