import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { historyOf } from '#libs/audit/history.js';
import { searchLog } from '#libs/audit/search.js';
import { streamKnownAs } from '#libs/audit/streams.js';
import { bookingIn, cartOf } from '#libs/domain/cart/cart.js';
import { isAllTime, iso, isoOrNull } from '#libs/domain/time.js';
import { invalid } from '#libs/domain/refusal.js';
import { type EventStore, NoSuchPosition, type StoredEvent } from '#libs/event-store/event-store.js';
import { Vault } from '#libs/privacy/vault.js';
import { idsNamed } from '#projections/names/queries.js';
import type { Page } from '#projections/paging.js';
import type { ReadDb } from '#projections/tables.js';
import { bookingView, revealAll } from '../bookings/booking-view.js';
import type { Call } from '../core/call.js';
import { ReadModels } from '../core/read-models.js';
import { EVENT_STORE } from '../core/tokens.js';
import { intervalOf } from '../http/schemas.js';
import {
  type ClaimsQuery,
  type ClaimsView,
  type EventsQuery,
  type LogPageQuery,
  type ToldEvent,
} from './audit.schemas.js';
import { unlessUnavailable } from '../http/problems.js';
import { Narrator } from './narrator.js';
import { TimeTravel } from './time-travel.js';

export class ListEvents extends Query<Page<ToldEvent>> {
  constructor(
    readonly call: Call,
    readonly query: EventsQuery,
  ) {
    super();
  }
}

/** The log can be read while the read models are stuck. Its sentences then have ids for the names that those lack. */
const namesFrom = async (readModels: ReadModels, call: Call) =>
  (await unlessUnavailable(readModels.current(call))) ?? readModels.lagging;

/** The events come straight from the log: an auditor should not have to trust a read model. */
@QueryHandler(ListEvents)
export class ListEventsHandler {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly narrator: Narrator,
  ) {}

  async execute({ call, query }: ListEvents) {
    const db = await namesFrom(this.readModels, call);
    const stream = query.stream && (await this.streamFor(db, query.stream));
    const { items, next } = await searchLog(this.store, { ...query, stream }, query).catch(
      (error: unknown) => {
        throw error instanceof NoSuchPosition ? invalid('after', error.message) : error;
      },
    );
    return { items: await this.narrator.tell(db, items), next };
  }

  private async streamFor(db: ReadDb, known: string) {
    const stream = await streamKnownAs(this.store, known);
    if (stream) return stream;
    for (const category of ['resource', 'offering'] as const) {
      const ids = await idsNamed(db, `${category}s`, known);
      if (ids.length > 1)
        throw invalid(
          'stream',
          `Several ${category}s have that name. Give one of their ids: ${ids.join(', ')}`,
        );
      if (ids[0]) return `${category}-${ids[0]}`;
    }
    return known;
  }
}

export class GetHistory extends Query<Page<ToldEvent>> {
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
    private readonly readModels: ReadModels,
    private readonly narrator: Narrator,
  ) {}

  async execute({ call, id, page: { after, limit } }: GetHistory) {
    await this.timeTravel.requireBooking(call, id);
    const events: StoredEvent[] = [];
    for await (const event of historyOf(this.store, id, after)) {
      // A payment can cover other owners' bookings, so owners see none, here or elsewhere.
      if (call.caller.role === 'owner' && paymentIdOf(event)) continue;
      if (events.push(event) > limit) break;
    }

    const db = await namesFrom(this.readModels, call);
    const items = await this.narrator.tellWithPeople(db, events.slice(0, limit), call.caller);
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
    const [first, asOf] = query.after ?? [0, query.asOf];
    const { resource, claims, past } = await this.timeTravel.claims(call, id, intervalOf(query), asOf);
    const end = first + query.limit;
    const page = claims.slice(first, end);
    const held = await past.read((ledger) =>
      page.flatMap((claim) => (claim.takenBy && bookingIn(cartOf(ledger, claim.id), claim.id)) ?? []),
    );
    const seen = await this.timeTravel.seenAmong(
      call,
      held.map((booking) => booking.id),
    );
    const views = held
      .filter((booking) => seen.has(booking.id))
      .map((booking) => bookingView(booking, call.caller, past.asOf));
    const bookings = new Map((await revealAll(this.vault, views)).map((view) => [view.id, view]));

    const items = page.map((claim) => ({
      bookingId: seen.has(claim.id) ? claim.id : null,
      state: claim.state,
      startsAt: isAllTime(claim) ? null : iso(claim.startsAt),
      endsAt: isAllTime(claim) ? null : iso(claim.endsAt),
      units: claim.units,
      expiresAt: isoOrNull(claim.expiresAt),
      takenAt: isoOrNull(claim.takenBy?.recordedAt),
      takenBy: seen.has(claim.id) ? claim.takenBy!.actor : null,
      booking: bookings.get(claim.id) ?? null,
    }));
    const { status, definition } = resource;
    const next = claims.length > end ? `${end}.${past.asOf}` : null;
    return { asOf: iso(past.asOf), capacity: definition.capacity, status, items, next };
  }
}
