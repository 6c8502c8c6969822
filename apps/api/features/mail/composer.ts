import { Inject, Injectable } from '@nestjs/common';
import { BulkAction } from '#libs/domain/bulk/bulk-action.js';
import { bookingIn, Cart, cartOf, readBooking } from '#libs/domain/cart/cart.js';
import { customerRecipient } from '#libs/domain/mail/contact.js';
import { AUDIENCE } from '#libs/domain/mail/kinds.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { calendarAttachments, calendarEventOf } from '#libs/notifications/calendar.js';
import { bookingCard, entryCard, placeOf, referenceCard } from '#libs/notifications/cards.js';
import { htmlOf, type Letter, subjectOf, textOf } from '#libs/notifications/letter.js';
import type { Mail } from '#libs/notifications/smtp.js';
import type { Facts } from '#libs/notifications/wording/facts.js';
import { WORDING } from '#libs/notifications/wording/wording.js';
import { Vault } from '#libs/privacy/vault.js';
import type { Message } from '../../../../libs/notifications/mail-tables.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { type Addressee, Addresses } from './addresses.js';
import { GuestLinks } from './guest-links.js';
import { MailTransport } from './mail-transport.js';
import { PastStates } from './past-states.js';
import { NO_TICKETS, TicketAttachments } from './ticket-attachments.js';

/** Writes a message when it is sent. Personal data is opened only then, so an erasure leaves none waiting. */
@Injectable()
export class Composer {
  private readonly carts;
  private readonly entries;

  constructor(
    @Inject(EVENT_STORE) store: EventStore,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly links: GuestLinks,
    private readonly addresses: Addresses,
    private readonly transport: MailTransport,
    private readonly tickets: TicketAttachments,
  ) {
    this.carts = new PastStates(store, Cart);
    this.entries = new PastStates(store, Entry);
  }

  async compose(message: Message, to: Required<Addressee>): Promise<Mail> {
    const { id, kind, customer_id, created_at } = message;
    const { bookings, cards, places, facts, isTheirs } = await this.subjectOf(message);
    const { name } =
      AUDIENCE[kind] === 'customer' ? to : await this.addresses.of(customerRecipient(customer_id));
    const withheld = message.recipient.startsWith('owner:') && (facts.booking ?? facts.entry)?.namedByOwner;
    const { heading, says, quote, button, calendar, tickets } = WORDING[kind]({
      ...facts,
      customer: (!withheld && name) || 'A customer',
      now: created_at,
      hasLink: this.links.areOn,
    } as Facts);

    const urls =
      button && isTheirs && this.links.areOn ? await this.links.issue(message.booking_ids, to.since) : [];
    const attached = tickets && isTheirs ? await this.tickets.of(bookings) : NO_TICKETS;
    const letter: Letter = {
      heading,
      paragraphs: [to.name && `Hello ${to.name},`, ...says, attached.says].filter((text): text is string => Boolean(text)),
      quote: await this.vault.open(quote),
      cards: cards.map((card, index) => ({
        ...card,
        action: button && urls[index] ? { label: button, url: urls[index] } : undefined,
        tickets: attached.shown[index],
      })),
    };
    const events = bookings.flatMap((booking, index) =>
      calendar && booking.time
        ? calendarEventOf(booking, { summary: cards[index]!.title, location: places[index], now: created_at })
        : [],
    );
    return {
      messageId: `<${id}@holdfast>`,
      to: { name: to.name, address: to.email },
      subject: subjectOf(letter),
      text: textOf(letter),
      html: htmlOf(letter),
      calendars: calendarAttachments(events, this.transport.sender),
      files: attached.files,
    };
  }

  private async subjectOf(message: Message) {
    const { booking_ids, item_id } = message;
    const cart = await this.carts.at(message);
    const entry = await this.entries.at(message);
    const refund = cart.payments.flatMap(({ refunds }) => refunds).find(({ id }) => id === item_id);
    const payment = cart.payments.find(({ id, refunds }) => id === item_id || refunds.includes(refund!));
    return this.runner.read((context) => {
      const bookings = booking_ids.map((id) => bookingIn(cart, id) ?? readBooking(context, id));
      const toFormerPayer = payment?.formerCustomerId === message.customer_id;
      // An occupant is shown their own stay, and nothing of the entry behind it.
      const cards =
        entry && !bookings.length
          ? [entryCard(context, entry)]
          : bookings.map((each) => (toFormerPayer ? referenceCard : bookingCard)(context, each));
      const places = bookings.map((each) => placeOf(context, each));
      const announcement = message.kind === 'announcement' && context.read(BulkAction, item_id!)?.intention;
      // An old message can be sent again after its booking has gone to someone else.
      const isTheirs = bookings.every(
        ({ id, customerId }) => (bookingIn(cartOf(context, id), id)?.customerId ?? customerId) === customerId,
      );
      return {
        bookings,
        cards,
        places,
        isTheirs,
        facts: { booking: bookings[0], bookings, entry, payment, refund, announcement },
      };
    });
  }
}
