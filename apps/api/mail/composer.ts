import { Inject, Injectable } from '@nestjs/common';
import { bookingIn, Cart, readBooking } from '#libs/domain/cart/cart.js';
import { customerRecipient, sealedDetailsOf } from '#libs/domain/mail/contact.js';
import { AUDIENCE } from '#libs/domain/mail/notices.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { calendarEventOf, calendarFile } from '#libs/notifications/calendar.js';
import { bookingCard, entryCard } from '#libs/notifications/cards.js';
import { oneLine } from '#libs/notifications/format.js';
import { htmlOf, type Letter, subjectOf, textOf } from '#libs/notifications/letter.js';
import type { Mail } from '#libs/notifications/smtp.js';
import { type Facts, WORDING } from '#libs/notifications/wording.js';
import { Vault } from '#libs/privacy/vault.js';
import { Decider } from '../core/decider.js';
import { EVENT_STORE } from '../core/tokens.js';
import { GuestLinks } from '../guests/guest-links.js';
import type { Message } from './mail-tables.js';
import { stateAt } from './news.js';

/** Writes a message when it is sent. Personal data is opened only then, so an erasure leaves none waiting. */
@Injectable()
export class Composer {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly links: GuestLinks,
  ) {}

  async addressOf(recipient: string): Promise<Mail['to'] | undefined> {
    const { name, email } = await this.detailsOf(recipient);
    return email ? { name, address: email } : undefined;
  }

  async compose(message: Message, to: Mail['to']): Promise<Mail> {
    const { id, kind, customer_id, created_at } = message;
    const { bookings, cards, facts } = await this.subjectOf(message);
    const { name } =
      AUDIENCE[kind] === 'customer' ? to : await this.detailsOf(customerRecipient(customer_id));
    const withheld = AUDIENCE[kind] === 'owners' && (facts.booking ?? facts.entry)?.namedByOwner;
    const { heading, says, quote, button, calendar } = WORDING[kind]({
      ...facts,
      customer: (!withheld && name) || 'A customer',
    } as Facts);

    const urls = button && this.links.areOn ? await this.links.issue(message.booking_ids) : [];
    const letter: Letter = {
      heading,
      paragraphs: [to.name && `Hello ${to.name},`, ...says].filter((text): text is string => Boolean(text)),
      quote: await this.vault.open(quote),
      cards: cards.map((card, index) =>
        button && urls[index] ? { ...card, action: { label: button, url: urls[index] } } : card,
      ),
    };
    const events = bookings.flatMap((booking, index) =>
      calendar && booking.time
        ? calendarEventOf(booking, { summary: cards[index]!.title, now: created_at })
        : [],
    );
    return {
      messageId: `<${id}@holdfast>`,
      to,
      subject: subjectOf(letter),
      text: textOf(letter),
      html: htmlOf(letter),
      calendar: events.length ? calendarFile(events) : null,
    };
  }

  private async subjectOf(message: Message) {
    const { booking_ids, item_id } = message;
    const cart = await stateAt(this.store, Cart, message);
    const entry = await stateAt(this.store, Entry, message);
    const refund = cart.payments.flatMap(({ refunds }) => refunds).find(({ id }) => id === item_id);
    const payment = cart.payments.find(({ id, refunds }) => id === item_id || refunds.includes(refund!));
    return this.decider.read((ledger) => {
      const bookings = booking_ids.map((id) => bookingIn(cart, id) ?? readBooking(ledger, id));
      // An occupant is shown their own stay, and nothing of the entry behind it.
      const cards =
        entry && !bookings.length
          ? [entryCard(ledger, entry)]
          : bookings.map((each) => bookingCard(ledger, each));
      return { bookings, cards, facts: { booking: bookings[0], entry, payment, refund } };
    });
  }

  private async detailsOf(recipient: string) {
    const opened = await this.vault.open(
      await this.decider.read((ledger) => sealedDetailsOf(ledger, recipient)),
    );
    const { name = '', email } = JSON.parse(opened ?? '{}') as { name?: string; email?: string };
    return { name: oneLine(name), email };
  }
}
