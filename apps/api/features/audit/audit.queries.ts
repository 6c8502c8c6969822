import { Inject } from '@nestjs/common';
import { historyOf } from '#libs/audit/history.js';
import { searchLog } from '#libs/audit/search.js';
import { streamKnownAs } from '#libs/audit/streams.js';
import { may } from '#libs/domain/access/principal.js';
import { bookingIn, cartOf } from '#libs/domain/cart/cart.js';
import { invalid } from '#libs/domain/refusal.js';
import { isAllTime, iso, isoOrNull } from '#libs/domain/time.js';
import { type EventStore, NoSuchPosition, type StoredEvent } from '#libs/event-store/event-store.js';
import { Vault } from '#libs/privacy/vault.js';
import { idsNamed } from '#projections/names/queries.js';
import type { Page } from '#projections/paging.js';
import type { ReadDb } from '#projections/tables.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TimeTravel } from '../../platform/core/time-travel.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { unlessUnavailable } from '../../platform/http/problems.js';
import { intervalOf } from '../../platform/http/schemas.js';
import { currentView, revealAll } from '../bookings/index.js';
import type { ClaimsQuery, ClaimsView, EventsQuery, LogPageQuery, ToldEvent } from './audit.schemas.js';
import { Narrator } from './narrator.js';

/** The log can be read while the read models are stuck. Its sentences then have ids for the names that those lack. */
const namesFrom = async (readModels: ReadModels, request: RequestContext) =>
  (await unlessUnavailable(readModels.current(request))) ?? readModels.lagging;

/** The events come straight from the log: an auditor should not have to trust a read model. */
@Query()
export class ListEvents {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly narrator: Narrator,
  ) {}

  async execute({ request, query }: WithRequest<{ query: EventsQuery }>): Promise<Page<ToldEvent>> {
    const db = await namesFrom(this.readModels, request);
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

const paymentIdOf = ({ data }: StoredEvent) => (data as { paymentId?: string }).paymentId;

@Query()
export class GetHistory {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly timeTravel: TimeTravel,
    private readonly readModels: ReadModels,
    private readonly narrator: Narrator,
  ) {}

  async execute({
    request,
    id,
    page: { after, limit },
  }: WithRequest<{ id: string; page: LogPageQuery }>): Promise<Page<ToldEvent>> {
    await this.timeTravel.requireBooking(request, id);
    const events: StoredEvent[] = [];
    for await (const event of historyOf(this.store, id, after)) {
      // A payment can cover other owners' bookings, so owners see none, here or elsewhere.
      if (!may(request.caller, 'business.read') && paymentIdOf(event)) continue;
      if (events.push(event) > limit) break;
    }

    const db = await namesFrom(this.readModels, request);
    const items = await this.narrator.tellWithPeople(db, events.slice(0, limit), request.caller);
    return { items, next: events.length > limit ? items.at(-1)!.position : null };
  }
}

@Query()
export class ListClaims {
  constructor(
    private readonly timeTravel: TimeTravel,
    private readonly vault: Vault,
  ) {}

  async execute({
    request,
    id,
    query,
  }: WithRequest<{ id: string; query: ClaimsQuery }>): Promise<ClaimsView> {
    const [first, asOf] = query.after ?? [0, query.asOf];
    const { resource, claims, past } = await this.timeTravel.claims(request, id, intervalOf(query), asOf);
    const end = first + query.limit;
    const page = claims.slice(first, end);
    const held = await past.read((context) =>
      page.flatMap((claim) => (claim.takenBy && bookingIn(cartOf(context, claim.id), claim.id)) ?? []),
    );
    const seen = await this.timeTravel.seenAmong(
      request,
      held.map((booking) => booking.id),
    );
    const views = await past.readWithoutClaims((context) =>
      held
        .filter((booking) => seen.has(booking.id))
        .map((booking) => currentView(context, booking, request.caller)),
    );
    const bookings = new Map((await revealAll(this.vault, views)).map((view) => [view.id, view]));

    const items = page.map((claim) => ({
      bookingId: seen.has(claim.id) ? claim.id : null,
      block: claim.state === 'blocked' ? { id: claim.id, reason: claim.reason ?? null } : null,
      state: claim.state,
      startsAt: isAllTime(claim) ? null : iso(claim.startsAt),
      endsAt: isAllTime(claim) ? null : iso(claim.endsAt),
      units: claim.units,
      expiresAt: isoOrNull(claim.expiresAt),
      takenAt: isoOrNull(claim.takenBy?.recordedAt),
      takenBy: seen.has(claim.id) || claim.state === 'blocked' ? claim.takenBy!.actor : null,
      booking: bookings.get(claim.id) ?? null,
    }));
    const { status, definition } = resource;
    const next = claims.length > end ? `${end}.${past.asOf}` : null;
    return { asOf: iso(past.asOf), capacity: definition.capacity, status, items, next };
  }
}
