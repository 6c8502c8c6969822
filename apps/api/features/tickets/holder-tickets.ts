import { Injectable, StreamableFile } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { Customer } from '#libs/domain/customer/customer.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import type { Business } from '#libs/domain/site/business.js';
import { ticketsIn, whyVoid } from '#libs/domain/tickets/ticket.js';
import { namesOf, ticketCard } from '#libs/notifications/cards.js';
import { oneLine } from '#libs/notifications/format.js';
import { type Translator, translatorFor } from '#libs/notifications/translator.js';
import { Vault } from '#libs/privacy/vault.js';
import { type PrintedTicket, ticketsPdf } from '#libs/tickets/printed.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Pictures } from '../pictures/index.js';
import { TicketKeys } from './ticket-keys.js';
import { basicsOf, TicketViews } from './ticket-views.js';
import type { HolderTicketList } from './tickets.schemas.js';

/** What a decision can see of a booking's tickets. `print` adds their codes and names. */
export function toPrint(context: DecisionContext, booking: Booking, t: Translator) {
  const { ticketType } = namesOf(context, booking, t);
  const tickets = ticketsIn(booking).map((ticket) => ({
    ...basicsOf(booking, ticket),
    type: ticket.type ? ticketType(ticket.type) : null,
  }));
  return { booking, t, tickets, card: ticketCard(context, booking, t) };
}

type Printable = ReturnType<typeof toPrint>;

/** An answer can be long enough to push the QR code off its page. */
const shortened = (name: string | null) => name?.replace(/^(.{80}).+$/su, '$1…');

/** Whose language to use, where it is not to be the customer's. */
interface Reader {
  readonly locale?: string;
}

/** Tickets with their codes, for whoever holds them. The caller has made sure that it is they who ask. */
@Injectable()
export class HolderTickets {
  constructor(
    private readonly browsing: Browsing,
    private readonly keys: TicketKeys,
    private readonly views: TicketViews,
    private readonly vault: Vault,
    private readonly pictures: Pictures,
  ) {}

  async list(bookingId: string, reader?: Reader): Promise<HolderTicketList> {
    return { items: await this.withCodes(await this.inHoldersLanguage(bookingId, reader)), next: null };
  }

  async pdf(bookingId: string, reader?: Reader) {
    const printable = await this.inHoldersLanguage(bookingId, reader);
    const { t, business } = printable;
    const tickets = await this.print(printable);
    if (!tickets.length) throw new Refusal('not_found', 'The booking has no tickets that can be used.');
    const disposition = `attachment; filename="${t.say('tickets.file')}-${referenceOf(bookingId)}.pdf"`;
    return new StreamableFile(await this.pdfOf(tickets, t, business), {
      type: 'application/pdf',
      disposition,
    });
  }

  /** None that is void. */
  async print(printable: Printable): Promise<PrintedTicket[]> {
    const { t, card } = printable;
    return (await this.withCodes(printable)).flatMap(({ code, type, attendee }, place, { length }) => {
      const label = [t.say('tickets.label', { place: place + 1, count: length }), type, shortened(attendee)];
      return code ? { ...card, code, label: oneLine(label.filter(Boolean).join(' · ')) } : [];
    });
  }

  async pdfOf(tickets: PrintedTicket[], t: Translator, business: Business = {}) {
    const picture = business.logo ? await this.pictures.find(business.logo) : undefined;
    const logo = picture && `data:${picture.type};base64,${picture.bytes.toString('base64')}`;
    return ticketsPdf(tickets, { t, business, logo });
  }

  private async customerOf(bookingId: string) {
    const { details } = await this.browsing.read((context) =>
      context.read(Customer, readBooking(context, bookingId).customerId),
    );
    return JSON.parse((await this.vault.open(details)) ?? '{}') as Reader;
  }

  private async inHoldersLanguage(bookingId: string, reader?: Reader) {
    const { locale } = reader ?? (await this.customerOf(bookingId));
    return this.browsing.read((context) => {
      const { business } = settingsOf(context);
      const t = translatorFor(locale, business?.language);
      return { ...toPrint(context, readBooking(context, bookingId), t), business };
    });
  }

  private async withCodes({ booking, tickets }: Printable) {
    const named = await this.views.withAttendees(tickets);
    const codes = named.length && !whyVoid(booking) ? await this.keys.codes() : undefined;
    return named.map((ticket) => ({ ...ticket, code: codes?.codeOf(ticket.id) ?? null }));
  }
}
