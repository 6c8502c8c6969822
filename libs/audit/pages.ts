import {
  type EventStore,
  isAfter,
  type Position,
  type StoredEvent,
  type StreamCursor,
  type Streams,
} from '#libs/event-store/event-store.js';
import { Fault } from './fault.js';

const PAGE_EVENTS = 2_000;

/** The events after one position, up to and with another. */
export async function* logPages(
  store: Pick<EventStore, 'readLog'>,
  after: Position,
  upTo: Position,
  size = PAGE_EVENTS,
): AsyncGenerator<StoredEvent[]> {
  while (isAfter(upTo, after)) {
    const page = await store.readLog(after, size);
    if (!page.length) throw new Fault('log', 'The events that follow are missing.', { position: after });
    after = page.at(-1)!.position;
    yield isAfter(after, upTo) ? page.filter(({ position }) => !isAfter(position, upTo)) : page;
  }
}

export async function* streamPages(
  store: Pick<Streams, 'readStreams'>,
  { stream, version }: StreamCursor,
  size = PAGE_EVENTS,
): AsyncGenerator<StoredEvent[]> {
  for (;;) {
    const [page = []] = await store.readStreams([{ stream, version }], size);
    if (page.length) yield page;
    if (page.length < size) return;
    version = page.at(-1)!.version;
  }
}

/** Every event of some short streams, such as carts. */
export async function wholeStreams(store: Pick<Streams, 'readStreams'>, streams: string[]) {
  const cursors = streams.map((stream) => ({ stream, version: 0 }));
  const all = await store.readStreams(cursors, PAGE_EVENTS);
  for (const events of all.filter(({ length }) => length === PAGE_EVENTS)) {
    for await (const page of streamPages(store, events.at(-1)!)) events.push(...page);
  }
  return all;
}
