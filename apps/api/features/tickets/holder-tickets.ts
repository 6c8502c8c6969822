import { Injectable, StreamableFile } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Refusal } from '#libs/domain/refusal.js';
import { ticketsIn, whyVoid } from '#libs/domain/tickets/ticket.js';
import { ticketCard } from '#libs/notifications/cards.js';
import { oneLine } from '#libs/notifications/format.js';
import { type PrintedTicket, ticketsPdf } from '#libs/tickets/printed.js';
import { Browsing } from '../../platform/core/browsing.js';
import { TicketKeys } from './ticket-keys.js';
import { basicsOf, TicketViews } from './ticket-views.js';
import type { HolderTicketList } from './tickets.schemas.js';

/** What a decision can see of a booking's tickets. `print` adds their codes and names. */
export const toPrint = (context: DecisionContext, booking: Booking) => ({
  booking,
  card: ticketCard(context, booking),
});

/** Tickets with their codes, for whoever holds them. The caller has made sure that it is they who ask. */
@Injectable()
export class HolderTickets {
  constructor(
    private readonly browsing: Browsing,
    private readonly keys: TicketKeys,
    private readonly views: TicketViews,
  ) {}

  async list(bookingId: string): Promise<HolderTicketList> {
    const booking = await this.browsing.read((context) => readBooking(context, bookingId));
    return { items: await this.withCodes(booking), next: null };
  }

  async pdf(bookingId: string) {
    const tickets = await this.print(
      await this.browsing.read((context) => toPrint(context, readBooking(context, bookingId))),
    );
    if (!tickets.length) throw new Refusal('not_found', 'The booking has no tickets that can be used.');
    const disposition = `attachment; filename="tickets-${referenceOf(bookingId)}.pdf"`;
    return new StreamableFile(await ticketsPdf(tickets), { type: 'application/pdf', disposition });
  }

  /** None that is void. */
  async print({ booking, card }: ReturnType<typeof toPrint>): Promise<PrintedTicket[]> {
    return (await this.withCodes(booking)).flatMap(({ code, type, attendee }, place, { length }) => {
      const label = [`Ticket ${place + 1} of ${length}`, type, attendee].filter(Boolean).join(' · ');
      return code ? { ...card, code, label: oneLine(label) } : [];
    });
  }

  private async withCodes(booking: Booking) {
    const tickets = await this.views.withAttendees(ticketsIn(booking).map((each) => basicsOf(booking, each)));
    const codes = tickets.length && !whyVoid(booking) ? await this.keys.codes() : undefined;
    return tickets.map((ticket) => ({ ...ticket, code: codes?.codeOf(ticket.id) ?? null }));
  }
}
