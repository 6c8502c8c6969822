/** Moving a whole log out of EventStoreDB and into it. */
import { randomUUID } from 'node:crypto';
import pRetry from 'p-retry';
import { AppendRejected, LOG_START, type NewEvent, type Position, type StoredEvent } from '../event-store.js';
import type { KurrentEventStore } from './kurrent-event-store.js';
import { restOf } from './records.js';

/** Small appends are joined, because each costs a round trip. None is ever divided. */
const EVENTS_PER_APPEND = 200;

export function splitIntoAppends(page: StoredEvent[]): StoredEvent[][] {
  const starts = [...page.keys()].filter((index) => !index || !restOf(page[index - 1]!));
  return starts.map((start, index) => page.slice(start, starts[index + 1]));
}

/**
 * Returns the new head, or undefined if the log already has events. The server has no transaction
 * this long, so the log is marked as being imported, and the caller takes the mark off.
 */
export async function fillEmptyLog(
  store: KurrentEventStore,
  appends: AsyncIterable<readonly NewEvent[]>,
): Promise<Position | undefined> {
  if ((await store.head()) !== LOG_START) return undefined;
  let head = LOG_START;
  for await (const events of joined(appends)) {
    if (head === LOG_START && !(await store.identity.setImporting(true))) return undefined;
    const expected = new Map(events.toReversed().map(({ stream, version }) => [stream, version - 1]));
    const append = { id: randomUUID(), expected, events };
    const result = await pRetry(() => store.append(append), {
      retries: 5,
      minTimeout: 200,
      shouldRetry: ({ error }) => !(error instanceof AppendRejected),
    });
    if (result.stale) throw new AppendRejected(`The events of ${result.stale[0]} do not follow one another.`);
    head = result.position;
  }
  return head;
}

async function* joined(appends: AsyncIterable<readonly NewEvent[]>) {
  let events: NewEvent[] = [];
  for await (const append of appends) {
    events = events.concat(append);
    if (events.length >= EVENTS_PER_APPEND) yield events.splice(0);
  }
  if (events.length) yield events;
}
