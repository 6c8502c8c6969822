import { Injectable } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { hasTickets, ticketsOf } from '#libs/domain/booking/issued-tickets.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { MAX_ISSUED_TICKETS } from '#libs/domain/pricing/purchase.js';
import { whyVoid } from '#libs/domain/tickets/ticket.js';
import { sum } from '#libs/domain/values.js';
import type { Card } from '#libs/notifications/cards.js';
import type { Mail } from '#libs/notifications/smtp.js';
import { MAX_SHOWN, qrPng, ticketsPdf } from '#libs/tickets/printed.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { HolderTickets, toPrint } from '../tickets/index.js';
import { MailTransport } from './mail-transport.js';

interface Attached {
  readonly says?: string;
  /** For each booking. */
  readonly shown: Card['tickets'][];
  readonly files?: Mail['files'];
}

export const NO_TICKETS: Attached = { shown: [] };

@Injectable()
export class TicketAttachments {
  constructor(
    private readonly runner: CommandRunner,
    private readonly tickets: HolderTickets,
    private readonly transport: MailTransport,
  ) {}

  /** The tickets as they are now, so that a message which goes out late, or again, has none that is void. */
  async of(bookings: Booking[]): Promise<Attached> {
    if (!bookings.some(hasTickets)) return NO_TICKETS;
    const current = await this.runner.read((context) =>
      bookings.map(({ id }) => toPrint(context, readBooking(context, id))),
    );
    // If it has just gone to someone else, so have its tickets.
    if (current.some(({ booking }, index) => booking.customerId !== bookings[index]!.customerId)) return NO_TICKETS;
    const count = sum(current.map(({ booking }) => (whyVoid(booking) ? 0 : ticketsOf(booking).length)));
    if (!count) return NO_TICKETS;
    if (count > MAX_ISSUED_TICKETS)
      return { says: "Your tickets are too many for one message. They are on each booking's page.", shown: [] };
    // The sandbox's inbox is stored, and a code never is.
    if (this.transport.name !== 'smtp')
      return { says: 'A real message has the tickets here, and as a PDF. The sandbox keeps no codes.', shown: [] };

    const printed = await Promise.all(current.map((each) => this.tickets.print(each)));
    const shown = (count > MAX_SHOWN ? [] : printed).map((tickets, booking) =>
      tickets.map(({ label, code }, place) => ({ label, code, cid: `ticket-${booking + 1}-${place + 1}` })),
    );
    const says = `Show your ${count > 1 ? 'tickets' : 'ticket'} at the door, from ${shown.length ? 'this message or ' : ''}the attached PDF.`;
    const images = await Promise.all(
      shown.flat().map(async ({ code, cid }) => ({ filename: `${cid}.png`, content: await qrPng(code), cid })),
    );
    const pdf = { filename: 'tickets.pdf', content: await ticketsPdf(printed.flat()) };
    return { says, shown, files: [pdf, ...images] };
  }
}
