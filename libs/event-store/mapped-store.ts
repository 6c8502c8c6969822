import type { EventStore, StoredEvent, Streams } from './event-store.js';

/** The same log, with every event that is read from it passed through `map`. Writes are untouched. */
export function mappedStore(store: EventStore, map: (event: StoredEvent) => StoredEvent): EventStore {
  const mapped = (streams: Streams): Streams => ({
    append: (append) => streams.append(append),
    readStreams: async (cursors, limit) =>
      (await streams.readStreams(cursors, limit)).map((events) => events.map(map)),
  });
  const { scanLog } = store;
  return {
    ...mapped(store),
    readLog: async (after, limit) => (await store.readLog(after, limit)).map(map),
    readLogBack: async (before, limit) => (await store.readLogBack(before, limit)).map(map),
    scanLog:
      scanLog &&
      (async (...range) => {
        const { events, reached } = await scanLog(...range);
        return { events: events.map(map), reached };
      }),
    head: (options) => store.head(options),
    takeTurn: (work) => store.takeTurn((streams) => work(mapped(streams))),
  };
}
