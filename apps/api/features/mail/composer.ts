import { Inject, Injectable } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { BulkAction } from '#libs/domain/bulk/bulk-action.js';
import { bookingIn, Cart, cartOf, readBooking } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { customerRecipient } from '#libs/domain/mail/contact.js';
import { AUDIENCE } from '#libs/domain/mail/kinds.js';
import { stillToRemindOf } from '#libs/domain/mail/reminders.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import type { Business } from '#libs/domain/site/business.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { calendarAttachments, calendarEventOf } from '#libs/notifications/calendar.js';
import { type Draft, draftOf, letterOf } from '#libs/notifications/draft.js';
import { contentOf } from '#libs/notifications/mail-content.js';
import type { Message } from '#libs/notifications/mail-tables.js';
import type { Mail } from '#libs/notifications/smtp.js';
import { translatorFor } from '#libs/notifications/translator.js';
import type { Facts } from '#libs/notifications/wording/facts.js';
import { Vault } from '#libs/privacy/vault.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { type Addressed, Addresses } from './addresses.js';
import { GuestLinks } from './guest-links.js';
import { Letterheads } from './letterheads.js';
import { MailTransport } from './mail-transport.js';
import { PastStates } from './past-states.js';
import { TicketAttachments } from './ticket-attachments.js';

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
    private readonly letterheads: Letterheads,
  ) {
    this.carts = new PastStates(store, Cart);
    this.entries = new PastStates(store, Entry);
  }

  /** Answers nothing for a reminder that is no longer true. */
  async compose(message: Message, to: Addressed): Promise<Mail | undefined> {
    const subject = await this.subjectOf(message, to);
    if (!subject) return undefined;
    const { draft, bookings, business, isTheirs } = subject;
    const { t, wording } = draft;
    const tickets = wording.tickets && isTheirs ? await this.tickets.of(bookings, t, business) : undefined;
    const letter = letterOf(draft, {
      business: await this.letterheads.of(business),
      name: to.name,
      quote: await this.vault.open(wording.quote),
      urls:
        wording.button && isTheirs && this.links.areOn ? await this.issueLinks(message, bookings, to) : [],
      tickets,
    });
    return {
      ...contentOf(letter),
      messageId: `<${message.id}@holdfast>`,
      to: { name: to.name, address: to.email },
      calendars: wording.calendar ? this.calendarsOf(draft, bookings, message.created_at, business) : [],
      files: tickets?.files,
    };
  }

  private async issueLinks({ kind, item_id }: Message, bookings: Booking[], { since }: Addressed) {
    if (kind === 'entry_joined') return [await this.links.issueForEntry(item_id!, since)];
    const ids = bookings.map(({ id }) => id);
    return this.links.issue(ids, since);
  }

  private calendarsOf({ t, cards, places }: Draft, bookings: Booking[], now: number, business?: Business) {
    const events = bookings.flatMap((booking, index) =>
      booking.time
        ? calendarEventOf(booking, { summary: cards[index]!.title, location: places[index], now, t })
        : [],
    );
    return calendarAttachments(events, { address: this.transport.sender, name: business?.name }, t);
  }

  private async subjectOf(message: Message, to: Addressed) {
    const { kind, recipient, customer_id, item_id } = message;
    const isToCustomer = AUDIENCE[kind] === 'customer';
    const { name } = isToCustomer ? to : await this.addresses.of(customerRecipient(customer_id));
    const cart = await this.carts.at(message);
    const entry = await this.entries.at(message);
    const refund = cart.payments.flatMap(({ refunds }) => refunds).find(({ id }) => id === item_id);
    const payment = cart.payments.find(({ id, refunds }) => id === item_id || refunds.includes(refund!));
    return this.runner.read((context) => {
      const bookings = bookingsOf(context, message, cart);
      if (kind === 'reminder' && !bookings.length) return undefined;
      const { business } = settingsOf(context);
      const withheld = recipient.startsWith('owner:') && (bookings[0] ?? entry)?.namedByOwner;
      const facts = {
        t: isToCustomer ? translatorFor(to.locale, business?.language) : translatorFor(),
        booking: bookings[0],
        bookings,
        entry,
        payment,
        refund,
        announcement: kind === 'announcement' && context.read(BulkAction, item_id!)?.intention,
        customer: (!withheld && name) || 'A customer',
        now: message.created_at,
        hasLink: this.links.areOn,
      } as Facts;
      // An old message can be sent again after its booking has gone to someone else.
      const isTheirs = bookings.every(
        ({ id, customerId }) => (bookingIn(cartOf(context, id), id)?.customerId ?? customerId) === customerId,
      );
      const draft = draftOf(context, kind, facts, payment?.formerCustomerId === customer_id);
      return { draft, bookings, business, isTheirs };
    });
  }
}

const bookingsOf = (context: DecisionContext, message: Message, asItWas: Cart) =>
  message.kind === 'reminder'
    ? stillToRemindOf(context, message)
    : message.booking_ids.map((id) => bookingIn(asItWas, id) ?? readBooking(context, id));
