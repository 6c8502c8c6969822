import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { historyOf } from '#libs/audit/history.js';
import { searchLog } from '#libs/audit/search.js';
import { sentenceFor } from '#libs/audit/sentences.js';
import { bookingIn, cartOf, paymentIn } from '#libs/domain/cart/cart.js';
import { isAllTime, iso, isoOrNull } from '#libs/domain/time.js';
import { invalid } from '#libs/domain/refusal.js';
import { type EventStore, NoSuchPosition, type StoredEvent } from '#libs/event-store/event-store.js';
import { Vault } from '#libs/privacy/vault.js';
import { mapPage, type Page } from '#projections/paging.js';
import { bookingView, revealAll } from '../bookings/booking-view.js';
import type { Call } from '../core/call.js';
import { EVENT_STORE } from '../core/tokens.js';
import { intervalOf } from '../http/schemas.js';
import {
  type ClaimsQuery,
  type ClaimsView,
  type EventsQuery,
  eventView,
  type EventView,
  type HistoryItem,
  type LogPageQuery,
} from './audit.schemas.js';
import { TimeTravel } from './time-travel.js';

export class ListEvents extends Query<Page<EventView>> {
  constructor(readonly query: EventsQuery) {
    super();
  }
}

/** Straight from the log: an auditor should not have to trust a read model. */
@QueryHandler(ListEvents)
export class ListEventsHandler {
  constructor(@Inject(EVENT_STORE) private readonly store: EventStore) {}

  async execute({ query }: ListEvents) {
    const page = await searchLog(this.store, query, query).catch((error: unknown) => {
      throw error instanceof NoSuchPosition ? invalid('after', error.message) : error;
    });
    return mapPage(page, eventView);
  }
}

export class GetHistory extends Query<Page<HistoryItem>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly page: LogPageQuery,
  ) {
    super();
  }
}

const paymentIdOf = ({ data }: StoredEvent) => (data as { paymentId?: string }).paymentId;

@QueryHandler(GetHistory)
export class GetHistoryHandler {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly timeTravel: TimeTravel,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id, page: { after, limit } }: GetHistory) {
    const cart = await this.timeTravel.cartFor(call, id);
    const events: StoredEvent[] = [];
    for await (const event of historyOf(this.store, id, after)) {
      // A payment can cover other owners' bookings, so owners see none, here or elsewhere.
      if (call.caller.role === 'owner' && paymentIdOf(event)) continue;
      if (events.push(event) > limit) break;
    }

    const { timeZone, terms, cancellation } = bookingIn(cart, id)!;
    const open = await this.vault.opener([cancellation?.reason]);
    const items = events.slice(0, limit).map((event) => {
      const { currency } = paymentIn(cart, paymentIdOf(event) ?? '') ?? terms.price ?? {};
      return { ...eventView(event), summary: sentenceFor(event, { timeZone, currency, open }) };
    });
    return { items, next: events.length > limit ? items.at(-1)!.position : null };
  }
}

export class ListClaims extends Query<ClaimsView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly query: ClaimsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListClaims)
export class ListClaimsHandler {
  constructor(
    private readonly timeTravel: TimeTravel,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id, query }: ListClaims) {
    const { resource, claims, past } = await this.timeTravel.resource(
      call,
      id,
      intervalOf(query),
      query.asOf,
    );
    const first = Number(query.after ?? 0);
    const end = first + query.limit;
    const page = claims.slice(first, end);
    const views = await past.read((ledger) =>
      page
        .flatMap((claim) => (claim.takenBy && bookingIn(cartOf(ledger, claim.id), claim.id)) ?? [])
        .map((booking) => bookingView(booking, call.caller, past.asOf)),
    );
    const bookings = new Map((await revealAll(this.vault, views)).map((view) => [view.id, view]));

    const items = page.map((claim) => ({
      bookingId: claim.takenBy ? claim.id : null,
      state: claim.state,
      startsAt: isAllTime(claim) ? null : iso(claim.startsAt),
      endsAt: isAllTime(claim) ? null : iso(claim.endsAt),
      units: claim.units,
      expiresAt: isoOrNull(claim.expiresAt),
      takenAt: isoOrNull(claim.takenBy?.recordedAt),
      takenBy: claim.takenBy?.actor ?? null,
      booking: bookings.get(claim.id) ?? null,
    }));
    const { status, definition } = resource;
    const next = claims.length > end ? String(end) : null;
    return { asOf: iso(past.asOf), capacity: definition.capacity, status, items, next };
  }
}
