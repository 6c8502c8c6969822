import { Cart } from '#libs/domain/cart/cart.js';
import { type Fact, streamId, type StreamType } from '#libs/domain/decision-context.js';
import { mayBeNews } from '#libs/domain/reactions/reactions.js';
import { cartNotices, entryNotices, type Notice } from '#libs/domain/mail/notices.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import type { StoredEvent, Streams } from '#libs/event-store/event-store.js';
import { type EventIn, fold } from '#projections/projection.js';

/** A notice, and the last event of the decision that gave it. */
export interface News {
  readonly notice: Notice;
  readonly after: StoredEvent;
}

/** Reads from the log itself, and only those streams in which something may be news. */
export async function newsIn(store: Streams, events: StoredEvent[]): Promise<News[]> {
  const fresh = new Map(events.filter(mayBeNews).map(({ stream }) => [stream, [] as StoredEvent[]]));
  if (!fresh.size) return [];
  for (const event of events) fresh.get(event.stream)?.push(event);

  const streams = [...fresh];
  const pasts = await store.readStreams(
    streams.map(([stream]) => ({ stream, version: 0 })),
    Math.max(...streams.map(([, own]) => own[0]!.version)),
  );
  return streams.flatMap(([stream, own], index) => {
    const past = pasts[index]!.slice(0, own[0]!.version - 1);
    return streamId(Cart, stream)
      ? replay(Cart, past, own, cartNotices)
      : replay(Entry, past, own, (_, entry, added) => entryNotices(entry!, added));
  });
}

function replay<State, Event extends Fact>(
  type: StreamType<State, Event>,
  past: StoredEvent[],
  events: StoredEvent[],
  noticesOf: (before: State, after: State, added: Event[]) => Notice[],
): News[] {
  let state = fold(type, type.initial, past as EventIn<Event>[]);
  return byDecision(events as EventIn<Event>[]).flatMap((added) => {
    const before = state;
    state = fold(type, before, added);
    return noticesOf(before, state, added).map((notice) => ({ notice, after: added.at(-1)! }));
  });
}

/** The events of one decision share their request and their instant. */
function byDecision<Event extends StoredEvent>(events: Event[]): Event[][] {
  const groups: Event[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (last?.[0]!.requestId === event.requestId && last[0].recordedAt === event.recordedAt) last.push(event);
    else groups.push([event]);
  }
  return groups;
}
