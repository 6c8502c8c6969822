import { type EventStore, isAfter, LOG_START, type StoredEvent } from '#libs/event-store/event-store.js';
import { logPages, logPagesBack, streamPages, streamPagesBack } from './pages.js';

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

export interface LogPage {
  readonly after?: string;
  readonly limit: number;
  readonly order?: 'asc' | 'desc';
}

/** A page may be short, or empty, and still have a `next`: it ends when it has looked at enough events. */
export async function searchLog(
  store: EventStore,
  filter: EventFilter,
  page: LogPage,
  maxScanned = MAX_SCANNED,
) {
  const { stream, type, actor, requestId, from = -Infinity, to = Infinity } = filter;
  const isFiltered = type ?? actor ?? requestId ?? filter.from ?? filter.to;
  // Time never runs backwards within a stream.
  const isPast = ({ recordedAt }: StoredEvent) =>
    stream && (page.order === 'desc' ? recordedAt < from : recordedAt >= to);

  const items: StoredEvent[] = [];
  let [next, scanned] = ['', 0];
  for await (const events of await pagesFor(store, stream, page, isFiltered ? undefined : page.limit + 1)) {
    for (const event of events) {
      if (isPast(event)) return { items, next: null };
      const wanted = matches(event, filter);
      if (scanned++ === maxScanned || (wanted && items.length === page.limit)) return { items, next };
      if (wanted) items.push(event);
      next = stream ? String(event.version) : event.position;
    }
  }
  return { items, next: null };
}

/** `after` is a version if there is a stream, and otherwise a position. */
async function pagesFor(
  store: EventStore,
  stream: string | undefined,
  { after, order }: LogPage,
  size?: number,
) {
  if (stream) {
    return order === 'desc'
      ? streamPagesBack(store, { stream, version: Number(after ?? Infinity) - 1 }, size)
      : streamPages(store, { stream, version: Math.min(Number(after ?? 0), MAX_VERSION) }, size);
  }
  const head = await store.head();
  if (order !== 'desc') return logPages(store, after ?? LOG_START, head, size);
  return logPagesBack(store, after && isAfter(after, head) ? undefined : after, size);
}
