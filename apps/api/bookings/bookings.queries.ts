import { Query, QueryHandler } from '@nestjs/cqrs';
import { type Caller, isStaff } from '#libs/domain/access/caller.js';
import { circumstancesOf } from '#libs/domain/booking/available-actions.js';
import { type Stage, STAGES, stageShownTo } from '#libs/domain/booking/stage.js';
import { bookingIdOf, cartIdOf } from '#libs/domain/ids.js';
import { forbidden, notFound } from '#libs/domain/refusal.js';
import { Vault } from '#libs/privacy/vault.js';
import { countByStage } from '#projections/bookings/counts.js';
import { findBooking, listBookings } from '#projections/bookings/queries.js';
import type { Page } from '#projections/paging.js';
import { TimeTravel } from '../audit/time-travel.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import { bookingView, type BookingView, currentView, reveal, revealAll } from './booking-view.js';
import type { BookingFilter, BookingsQuery, StageCounts } from './bookings.schemas.js';

export class GetBooking extends Query<BookingView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly asOf?: number,
  ) {
    super();
  }
}

@QueryHandler(GetBooking)
export class GetBookingHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly decider: Decider,
    private readonly timeTravel: TimeTravel,
  ) {}

  async execute({ call, id, asOf }: GetBooking) {
    const booking =
      asOf === undefined
        ? await findBooking(await this.readModels.current(call), id, call.caller.ownerId)
        : await this.timeTravel.booking(call, id, asOf);
    if (!booking) throw notFound('booking', id);
    const view =
      asOf === undefined
        ? await this.decider.read((ledger) => currentView(ledger, booking, call.caller))
        : bookingView(booking, call.caller, asOf);
    return reveal(this.vault, view);
  }
}

export function requireOneCustomer(caller: Caller, { customerId }: { customerId?: string }) {
  if (!isStaff(caller) && !customerId)
    throw forbidden("A storefront lists one customer's at a time: give customerId.");
}

/** What the caller asked for, within what the caller may see. */
export function scoped(caller: Caller, { reference, stage, ...filter }: BookingFilter & { stage?: Stage[] }) {
  requireOneCustomer(caller, filter);
  const stages = stage && STAGES.filter((each) => stage.includes(stageShownTo(caller, each)));
  return { ...filter, ...(reference && withReference(reference)), ownerId: caller.ownerId, stages };
}

/** People often leave off a reference's last number, and the rest names the cart. */
function withReference(reference: string) {
  const id = bookingIdOf(reference);
  return id.endsWith('-') ? { cartId: cartIdOf(id) } : { id };
}

export class ListBookings extends Query<Page<BookingView>> {
  constructor(
    readonly call: Call,
    readonly query: BookingsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListBookings)
export class ListBookingsHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly decider: Decider,
  ) {}

  async execute({ call, query }: ListBookings) {
    const filter = scoped(call.caller, query);
    const db = await this.readModels.current(call);
    const now = this.clock.now();
    const { items, next } = await listBookings(db, filter, query, now);
    const views = await this.decider.read((ledger) =>
      items.map((booking) =>
        bookingView(booking, call.caller, now, circumstancesOf(ledger, booking, call.caller)),
      ),
    );
    return { items: await revealAll(this.vault, views), next };
  }
}

export class CountBookings extends Query<StageCounts> {
  constructor(
    readonly call: Call,
    readonly query: BookingFilter,
  ) {
    super();
  }
}

@QueryHandler(CountBookings)
export class CountBookingsHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({ call, query }: CountBookings) {
    const filter = scoped(call.caller, query);
    const counts = Object.fromEntries(STAGES.map((stage) => [stage, 0])) as Record<Stage, number>;
    for (const { stage, count } of await countByStage(
      await this.readModels.current(call),
      filter,
      this.clock.now(),
    )) {
      counts[stageShownTo(call.caller, stage)] += count;
    }
    return { counts };
  }
}
