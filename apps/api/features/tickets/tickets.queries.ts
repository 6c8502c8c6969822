import { may } from '#libs/domain/access/principal.js';
import { bookingFor, reachOverBooking, visibleBooking } from '#libs/domain/cart/cart.js';
import { cursorOf } from '#projections/paging.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { HolderTickets } from './holder-tickets.js';
import { TicketKeys } from './ticket-keys.js';
import { TicketViews } from './ticket-views.js';
import type { TicketList, TicketsQuery } from './tickets.schemas.js';

@Query()
export class ListTickets {
  constructor(
    private readonly browsing: Browsing,
    private readonly keys: TicketKeys,
    private readonly views: TicketViews,
  ) {}

  async execute({
    request: { caller },
    id,
    page,
  }: WithRequest<{ id: string; page: TicketsQuery }>): Promise<TicketList> {
    const { booking, isTheirs } = await this.browsing.read((context) => {
      const booking = visibleBooking(context, caller, id);
      return { booking, isTheirs: reachOverBooking(context, caller, booking) === 'full' };
    });
    const namesStaff = may(caller, 'back-office.read');
    const tickets = (await this.views.withScans([booking], { namesStaff })).flat();
    const seesCodes = tickets.length > 0 && isTheirs && may(caller, 'bookings.sell');
    const codes = seesCodes ? await this.keys.codes() : undefined;
    const first = Number(cursorOf(page.after)?.[0] ?? 0);
    const end = first + (page.limit ?? tickets.length);
    return {
      items: tickets.slice(first, end).map((each) => ({ ...each, code: codes?.codeOf(each.id) ?? null })),
      next: end < tickets.length ? `${end}.${id}` : null,
    };
  }
}

@Query()
export class GetTicketsPdf {
  constructor(
    private readonly browsing: Browsing,
    private readonly tickets: HolderTickets,
  ) {}

  async execute({ request: { caller }, id }: WithRequest<{ id: string }>) {
    await this.browsing.read((context) => bookingFor(context, caller, id));
    return this.tickets.pdf(id);
  }
}
