import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import type { EventStore } from '#libs/event-store/event-store.js';
import type { Page } from '#projections/paging.js';
import { EVENT_STORE } from '../core/tokens.js';
import { type EventsQuery, eventView, type EventView } from './audit.schemas.js';

export class ListEvents extends Query<Page<EventView>> {
  constructor(readonly query: EventsQuery) {
    super();
  }
}

/** Straight from the log: an auditor should not have to trust a read model. */
@QueryHandler(ListEvents)
export class ListEventsHandler {
  constructor(@Inject(EVENT_STORE) private readonly store: EventStore) {}

  async execute({ query: { stream, after = '0', limit } }: ListEvents) {
    const events = stream
      ? (
          await this.store.readStreams([{ stream, version: Math.min(Number(after), 2 ** 31 - 1) }], limit + 1)
        )[0]!
      : await this.readLog(after, limit + 1);
    const last = events[limit - 1];
    const next = last && events.length > limit ? String(stream ? last.version : last.position) : null;
    return { items: events.slice(0, limit).map(eventView), next };
  }

  private async readLog(after: string, count: number) {
    const events = await this.store.readLog(after, count);
    while (events.length && events.length < count) {
      const more = await this.store.readLog(events.at(-1)!.position, count - events.length);
      if (!more.length) break;
      events.push(...more);
    }
    return events;
  }
}
