import { Injectable } from '@nestjs/common';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import type { Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { deliveryEndsAt } from '#libs/domain/guest/delivery.js';
import type { Preview } from '#libs/domain/guest/shown-money.js';
import { addressOf, customerRecipient } from '#libs/domain/mail/contact.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { dateOf, iso } from '#libs/domain/time.js';
import { Entry, isWaiting } from '#libs/domain/waitlist/entry.js';
import { calendarEventOf, calendarFile } from '#libs/notifications/calendar.js';
import { namesOf, placeOf } from '#libs/notifications/cards.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { Vault } from '#libs/privacy/vault.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { currentView, reveal } from '../bookings/index.js';
import { customerView } from '../customers/index.js';
import { StripeConnection } from '../payments/index.js';
import {
  bookingForGuest,
  canAnswer,
  previewForGuest,
  questionsIn,
  type Reader,
  timesOf,
} from './booking-for-guest.js';
import { type GuestAnswers, type GuestBooking, GuestEntry, type GuestPreview } from './guest-views.js';

interface Reading {
  readonly id: string;
  readonly locale?: string;
  /** To refuse the answer to a change would say that the change was not made, so it does not wait among those who browse. */
  readonly afterChange?: boolean;
}

/** Reads states for a guest, in the language that they ask for, or else their customer's. */
@Injectable()
export class GuestReader {
  constructor(
    private readonly browsing: Browsing,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly stripe: StripeConnection,
  ) {}

  async read<Subject extends { customerId: string }, Result>(
    { id, locale, afterChange }: Reading,
    find: (context: DecisionContext, id: string) => Subject,
    look: (context: DecisionContext, subject: Subject, reader: Reader) => Result,
  ) {
    const states = afterChange ? this.runner : this.browsing;
    const { details } = await states.read((context) =>
      addressOf(context, customerRecipient(find(context, id).customerId)),
    );
    const theirs = customerView('', await this.vault.open(details)).locale;
    const caller = { ...CUSTOMER, cannotPayOnline: !this.stripe.isOn };
    const result = await states.read((context) => {
      const t = translatorFor(locale, theirs, settingsOf(context).business?.language);
      return look(context, find(context, id), { caller, t });
    });
    return { ...result, locale: theirs ?? null };
  }
}

@Query()
export class GetGuestBooking {
  constructor(
    private readonly reader: GuestReader,
    private readonly vault: Vault,
  ) {}

  async execute(reading: Reading): Promise<GuestBooking> {
    const { view, booking, locale } = await this.reader.read(
      reading,
      readBooking,
      (context, booking, reader) => ({
        booking,
        view: bookingForGuest(context, booking, reader),
      }),
    );
    return { ...view, locale, delivery: await this.deliveryOf(booking, Date.parse(view.now)) };
  }

  private async deliveryOf(booking: Booking, now: number) {
    if (!booking.delivery?.sentAt) return null;
    const { url, expiresOn } = booking.delivery;
    const works = now < deliveryEndsAt(booking, expiresOn);
    return { url: works ? await this.vault.open(url) : null, expiresOn: dateOf(expiresOn) };
  }
}

/** Answers are personal, so a link shows them only for as long as it can correct them. */
@Query()
export class GetGuestAnswers {
  constructor(
    private readonly reader: GuestReader,
    private readonly vault: Vault,
  ) {}

  async execute(reading: Reading): Promise<GuestAnswers> {
    const { view, questions } = await this.reader.read(reading, readBooking, (context, booking, reader) => ({
      view: canAnswer(booking, CUSTOMER, context.now) && currentView(context, booking, CUSTOMER),
      questions: questionsIn(namesOf(context, booking, reader.t), booking.terms.questions),
    }));
    return view
      ? { questions, answers: (await reveal(this.vault, view)).answers! }
      : { questions: [], answers: {} };
  }
}

@Query()
export class PreviewForGuest {
  constructor(private readonly reader: GuestReader) {}

  async execute({ preview, ...reading }: Reading & { preview: Decision<Preview> }): Promise<GuestPreview> {
    const { view } = await this.reader.read(reading, readBooking, (context, _, reader) => ({
      view: previewForGuest(context, preview(context), reader),
    }));
    return view;
  }
}

@Query()
export class GetGuestCalendar {
  constructor(private readonly reader: GuestReader) {}

  async execute(reading: Reading): Promise<string> {
    const { event } = await this.reader.read(reading, readBooking, (context, booking, reader) => {
      if (!booking.time) throw new Refusal('not_found', 'The booking has no time.');
      const summary = namesOf(context, booking, reader.t).name;
      return {
        event: calendarEventOf(booking, {
          summary,
          location: placeOf(context, booking),
          now: context.now,
          t: reader.t,
        }),
      };
    });
    return calendarFile([event], 'PUBLISH');
  }
}

@Query()
export class GetGuestEntry {
  constructor(private readonly reader: GuestReader) {}

  async execute(reading: Reading): Promise<GuestEntry> {
    const find = (context: DecisionContext, id: string) => context.read(Entry, id)!;
    const view = await this.reader.read(reading, find, (context, entry, { t }) => {
      const offering = context.read(Offering, entry.offeringId)!;
      return {
        ...entry,
        ...timesOf(entry),
        // That the occupant was invited to renew is their business.
        status: isWaiting(entry) ? 'waiting' : entry.status,
        name: namesOf(context, entry, t).name,
        picture: offering.pictures?.[0],
        now: iso(context.now),
        expiresAt: iso(entry.expiresAt),
        hasBooking: entry.bookingId !== undefined,
        canLeave: isWaiting(entry),
      };
    });
    return GuestEntry.parse(view);
  }
}
