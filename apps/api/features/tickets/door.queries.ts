import { scopeOf } from '#libs/domain/access/principal.js';
import type { Scope } from '#libs/domain/access/scope.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { doorsOpenAt } from '#libs/domain/tickets/ticket.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { Vault } from '#libs/privacy/vault.js';
import { bookingsWithIds } from '#projections/bookings/queries.js';
import { ticketCounts, ticketedBookings } from '#projections/bookings/ticketed.js';
import { customersAfter } from '#projections/customers/queries.js';
import type { ReadDb } from '#projections/tables.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { customerView } from '../customers/index.js';
import { TicketKeys } from './ticket-keys.js';
import { aboutBooking, occasionOf, TicketViews } from './ticket-views.js';
import type { DoorCounts, DoorList, DoorListQuery, DoorQuery } from './tickets.schemas.js';

@Query()
export class GetDoorList {
  constructor(
    private readonly readModels: ReadModels,
    private readonly browsing: Browsing,
    private readonly clock: Clock,
    private readonly vault: Vault,
    private readonly keys: TicketKeys,
    private readonly views: TicketViews,
  ) {}

  async execute({ request, query }: WithRequest<{ query: DoorListQuery }>): Promise<DoorList> {
    const { caller } = request;
    const db = await this.readModels.current(request);
    const now = this.clock.now();
    const filter = { scope: scopeOf(caller), now, offeringId: query.offeringId };
    const { items: bookings, next } = await ticketedBookings(db, filter, query);
    if (!bookings.length) return { items: [], next, now: iso(now) };

    const tickets = await this.views.withScans(bookings, { namesStaff: true });
    const codes = await this.keys.codes();
    const names = await this.customerNames(db, filter.scope, bookings);
    const items = await this.browsing.read((context) =>
      bookings.map((booking) => ({
        id: booking.id,
        ...aboutBooking(context, booking),
        ...occasionOf(context, booking),
        doorsOpenAt: isoOrNull(doorsOpenAt(context, booking)),
        customerName: names.get(booking.customerId) ?? null,
      })),
    );
    const withTickets = items.map((item, index) => ({
      ...item,
      tickets: tickets[index]!.map((ticket) => ({ ...ticket, digests: codes.digestsOf(ticket.id) })),
    }));
    return { items: withTickets, next, now: iso(now) };
  }

  private async customerNames(db: ReadDb, scope: Scope, bookings: Booking[]) {
    const ids = bookings.map(({ customerId }) => customerId);
    const customers = await customersAfter(db, { ids, scope }, '', ids.length);
    const open = await this.vault.opener(customers.map(({ details }) => details));
    return new Map(customers.map(({ id, details }) => [id, customerView(id, open(details)).name]));
  }
}

@Query()
export class CountCheckIns {
  constructor(
    private readonly readModels: ReadModels,
    private readonly browsing: Browsing,
    private readonly clock: Clock,
  ) {}

  async execute({ request, offeringId }: WithRequest<DoorQuery>): Promise<DoorCounts> {
    const db = await this.readModels.current(request);
    const counts = await ticketCounts(db, {
      scope: scopeOf(request.caller),
      now: this.clock.now(),
      offeringId,
    });
    const samples = await bookingsWithIds(
      db,
      counts.map(({ bookingId }) => bookingId),
    );
    const byId = new Map(samples.map((booking) => [booking.id, booking]));
    const items = await this.browsing.read((context) =>
      counts.map(({ bookingId, ...count }) => ({ ...occasionOf(context, byId.get(bookingId)!), ...count })),
    );
    return { items, next: null };
  }
}
