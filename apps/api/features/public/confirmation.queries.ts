import { StreamableFile } from '@nestjs/common';
import { isActive } from '#libs/domain/booking/booking.js';
import { Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { ownCart } from '#libs/domain/visitors/visitor.js';
import { calendarEventOf, calendarFile } from '#libs/notifications/calendar.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';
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
          return calendarEventOf(booking, { summary: name, location, now: context.now });
        }),
    );
    if (!events.length) throw new Refusal('not_found', 'The cart has no confirmed booking with a time.');
    return new StreamableFile(Buffer.from(calendarFile(events, 'PUBLISH')), {
      type: 'text/calendar; charset=utf-8',
      disposition: 'attachment; filename="booking.ics"',
    });
  }
}
