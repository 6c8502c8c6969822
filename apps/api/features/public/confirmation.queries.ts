import { StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { isActive } from '#libs/domain/booking/booking.js';
import { bookingIn } from '#libs/domain/cart/cart.js';
import { notFound, Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { ownCart } from '#libs/domain/visitors/visitor.js';
import { calendarEventOf, calendarFile } from '#libs/notifications/calendar.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';
import { listOf } from '../../platform/http/schemas.js';
import { HolderTicketList, HolderTickets } from '../tickets/index.js';
import { bookingView } from './cart-view.js';
import type { InLocale } from './public.schemas.js';
import type { WithVisitor } from './visitor-gate.js';

@Query()
export class GetOwnCalendar {
  constructor(private readonly browsing: Browsing) {}

  async execute({ visitor, locale }: WithVisitor<InLocale>) {
    const events = await this.browsing.read((context) =>
      ownCart(context, visitor)
        .bookings.filter((each) => each.time && each.confirmedAt && isActive(each, context.now))
        .map((booking) => {
          const { name, resourceName } = bookingView(context, booking, locale);
          const location = [resourceName, settingsOf(context).business?.address].filter(Boolean).join(', ');
          const t = translatorFor(locale, settingsOf(context).business?.language);
          return calendarEventOf(booking, { summary: name, location, now: context.now, t });
        }),
    );
    if (!events.length) throw new Refusal('not_found', 'The cart has no confirmed booking with a time.');
    return new StreamableFile(Buffer.from(calendarFile(events, 'PUBLISH')), {
      type: 'text/calendar; charset=utf-8',
      disposition: 'attachment; filename="booking.ics"',
    });
  }
}

export const OwnTickets = listOf(
  z.object({ ...HolderTicketList.shape.items.element.shape, bookingId: z.string() }),
);

/** In the language that is asked for. The customer's own would tell a stranger that the address is known. */
@Query()
export class ListOwnTickets {
  constructor(
    private readonly browsing: Browsing,
    private readonly tickets: HolderTickets,
  ) {}

  async execute({ visitor, locale }: WithVisitor<InLocale>): Promise<z.output<typeof OwnTickets>> {
    const { bookings } = await this.browsing.read((context) => ownCart(context, visitor));
    const items = [];
    for (const { id: bookingId } of bookings.filter(({ confirmedAt }) => confirmedAt))
      items.push(
        ...(await this.tickets.list(bookingId, { locale })).items.map((ticket) => ({ ...ticket, bookingId })),
      );
    return { items, next: null };
  }
}

@Query()
export class GetOwnTicketsPdf {
  constructor(
    private readonly browsing: Browsing,
    private readonly tickets: HolderTickets,
  ) {}

  async execute({ visitor, id, locale }: WithVisitor<InLocale & { id: string }>) {
    if (!bookingIn(await this.browsing.read((context) => ownCart(context, visitor)), id))
      throw notFound('line', id);
    return this.tickets.pdf(id, { locale });
  }
}
