import { type EventStore, LOG_START, type StoredEvent } from '#libs/event-store/event-store.js';
import { logPages, streamPages } from './pages.js';

/** The log has no index but by stream, so that no filter adds to the cost of a hold. */
export const MAX_SCANNED = 20_000;

const MAX_VERSION = 2 ** 31 - 1;

export interface EventFilter {
  readonly stream?: string;
  readonly type?: readonly string[];
  /** In full, or only the part before the colon. */
  readonly actor?: string;
  readonly requestId?: string;
  readonly from?: number;
  readonly to?: number;
}

const matches = (
  event: StoredEvent,
  { type, actor, requestId, from = -Infinity, to = Infinity }: EventFilter,
) =>
  (!type || type.includes(event.type)) &&
  (!actor || event.actor === actor || event.actor.startsWith(`${actor}:`)) &&
  (!requestId || event.requestId === requestId) &&
  from <= event.recordedAt &&
  event.recordedAt < to;

/** A page may be short, or empty, and still have a `next`: it ends when it has looked at enough events. */
export async function searchLog(
  store: EventStore,
  filter: EventFilter,
  { after = LOG_START, limit }: { after?: string; limit: number },
  maxScanned = MAX_SCANNED,
) {
  const { stream, type, actor, requestId, from, to } = filter;
  const size = (type ?? actor ?? requestId ?? from ?? to) === undefined ? limit + 1 : undefined;
  const pages = stream
    ? streamPages(store, { stream, version: Math.min(Number(after), MAX_VERSION) }, size)
    : logPages(store, BigInt(after).toString(), await store.head(), size);

  const items: StoredEvent[] = [];
  let scanned = 0;
  for await (const page of pages) {
    for (const event of page) {
      // Time never runs backwards within a stream.
      if (stream && event.recordedAt >= (to ?? Infinity)) return { items, next: null };
      const wanted = matches(event, filter);
      if (scanned++ === maxScanned || (wanted && items.length === limit)) return { items, next: after };
      if (wanted) items.push(event);
      after = stream ? String(event.version) : event.position;
    }
  }
  return { items, next: null };
}
