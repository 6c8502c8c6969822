import { isListForOthers, requireNarrowBookingFilter } from '#libs/domain/access/listing.js';
import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import type { Status } from '#libs/domain/booking/lifecycle.js';
import { type Stage, STAGES, stageShownTo } from '#libs/domain/booking/stage.js';
import { visibleBooking } from '#libs/domain/cart/cart.js';
import { bookingIdOf, cartIdOf } from '#libs/domain/ids.js';
import { notFound } from '#libs/domain/refusal.js';
import { Vault } from '#libs/privacy/vault.js';
import { countByStage } from '#projections/bookings/counts.js';
import { findBooking, listBookings } from '#projections/bookings/queries.js';
import type { Page } from '#projections/paging.js';
import { whileRebuilding } from '#projections/projector/usable-tables.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TimeTravel } from '../../platform/core/time-travel.js';
import { type BookingView, currentView, reveal, revealAll, withoutHostsText } from './booking-view.js';
import type { BookingFilter, BookingsQuery, StageCounts } from './bookings.schemas.js';

@Query()
export class GetBooking {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly runner: CommandRunner,
    private readonly timeTravel: TimeTravel,
  ) {}

  async execute({ request, id, asOf }: WithRequest<{ id: string; asOf?: number }>): Promise<BookingView> {
    const booking =
      asOf === undefined ? await this.asItIs(request, id) : await this.timeTravel.booking(request, id, asOf);
    if (!booking) throw notFound('booking', id);
    const view =
      asOf === undefined
        ? await this.runner.read((context) => currentView(context, booking, request.caller))
        : await this.timeTravel
            .at(asOf)
            .readWithoutClaims((context) => currentView(context, booking, request.caller));
    return reveal(this.vault, view);
  }

  private async asItIs(request: RequestContext, id: string) {
    const fromItsStream = () => this.runner.read((context) => visibleBooking(context, request.caller, id));
    const db = await this.readModels.current(request);
    return findBooking(db, id, scopeOf(request.caller)).catch(whileRebuilding(fromItsStream));
  }
}

/** What the caller asked for, within what the caller may see. */
export function scoped(
  caller: Principal,
  { reference, stage, status, ...filter }: BookingFilter & { stage?: Stage[]; status?: Status[] },
) {
  requireNarrowBookingFilter(caller, filter);
  const stages = stage && STAGES.filter((each) => stage.includes(stageShownTo(caller, each)));
  return {
    ...filter,
    ...(reference && withReference(reference)),
    scope: scopeOf(caller),
    stages,
    statuses: status,
  };
}

/** People often leave off a reference's last number, and the rest names the cart. */
function withReference(reference: string) {
  const id = bookingIdOf(reference);
  return id.endsWith('-') ? { cartId: cartIdOf(id) } : { id };
}

@Query()
export class ListBookings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ request, query }: WithRequest<{ query: BookingsQuery }>): Promise<Page<BookingView>> {
    const filter = scoped(request.caller, query);
    const db = await this.readModels.current(request);
    const now = this.clock.now();
    const { items, next } = await listBookings(db, filter, query, now);
    const views = await this.runner.read((context) =>
      items.map((booking) => currentView(context, booking, request.caller)),
    );
    const isForOthers = isListForOthers(request.caller, query);
    return { items: isForOthers ? views.map(withoutHostsText) : await revealAll(this.vault, views), next };
  }
}

@Query()
export class CountBookings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({ request, query }: WithRequest<{ query: BookingFilter }>): Promise<StageCounts> {
    const filter = scoped(request.caller, query);
    const counts = Object.fromEntries(STAGES.map((stage) => [stage, 0])) as Record<Stage, number>;
    for (const { stage, count } of await countByStage(
      await this.readModels.current(request),
      filter,
      this.clock.now(),
    )) {
      counts[stageShownTo(request.caller, stage)] += count;
    }
    return { counts };
  }
}
