import { Injectable } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { hasTickets, ticketsOf } from '#libs/domain/booking/issued-tickets.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { MAX_ISSUED_TICKETS } from '#libs/domain/pricing/purchase.js';
import type { Business } from '#libs/domain/site/business.js';
import { whyVoid } from '#libs/domain/tickets/ticket.js';
import { sum } from '#libs/domain/values.js';
import type { Card } from '#libs/notifications/cards.js';
import type { Mail } from '#libs/notifications/smtp.js';
import type { Translator } from '#libs/notifications/translator.js';
import { MAX_SHOWN, qrPng } from '#libs/tickets/printed.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { HolderTickets, toPrint } from '../tickets/index.js';
import { MailTransport } from './mail-transport.js';

interface Attached {
  readonly says?: string;
  /** For each booking. */
  readonly shown: Card['tickets'][];
  readonly files?: Mail['files'];
}

const NO_TICKETS: Attached = { shown: [] };

@Injectable()
export class TicketAttachments {
  constructor(
    private readonly runner: CommandRunner,
    private readonly tickets: HolderTickets,
    private readonly transport: MailTransport,
  ) {}

  /** The tickets as they are now, so that a message which goes out late, or again, has none that is void. */
  async of(bookings: Booking[], t: Translator, business?: Business): Promise<Attached> {
    if (!bookings.some(hasTickets)) return NO_TICKETS;
    const current = await this.runner.read((context) =>
      bookings.map(({ id }) => toPrint(context, readBooking(context, id), t)),
    );
    // If it has just gone to someone else, so have its tickets.
    if (current.some(({ booking }, index) => booking.customerId !== bookings[index]!.customerId))
      return NO_TICKETS;
    const count = sum(current.map(({ booking }) => (whyVoid(booking) ? 0 : ticketsOf(booking).length)));
    if (!count) return NO_TICKETS;
    if (count > MAX_ISSUED_TICKETS) return { says: t.say('tickets.tooMany'), shown: [] };
    // The sandbox's inbox is stored, and a code never is.
    if (this.transport.name !== 'smtp') return { says: t.say('tickets.notInSandbox'), shown: [] };

    const printed = await Promise.all(current.map((each) => this.tickets.print(each)));
    const shown = (count > MAX_SHOWN ? [] : printed).map((tickets, booking) =>
      tickets.map(({ label, code }, place) => ({ label, code, cid: `ticket-${booking + 1}-${place + 1}` })),
    );
    const says = t.say(shown.length ? 'tickets.show' : 'tickets.showPdf', { count });
    const images = await Promise.all(
      shown
        .flat()
        .map(async ({ code, cid }) => ({ filename: `${cid}.png`, content: await qrPng(code), cid })),
    );
    const pdf = {
      filename: `${t.say('tickets.file')}.pdf`,
      content: await this.tickets.pdfOf(printed.flat(), t, business),
    };
    return { says, shown, files: [pdf, ...images] };
  }
}
