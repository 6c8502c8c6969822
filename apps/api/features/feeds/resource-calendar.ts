import type { Scope } from '#libs/domain/access/scope.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { DAY } from '#libs/domain/time.js';
import { calendarFeed } from '#libs/notifications/calendar-feed.js';
import { blocksSince } from '#projections/blocks/queries.js';
import { onceConfirmed, idsWithin } from '#projections/bookings/queries.js';
import { namesOf } from '#projections/names/queries.js';
import { mapPages } from '#projections/paging.js';
import type { ReadDb } from '#projections/tables.js';

const PAST_MS = 30 * DAY;

/** Every booking and block that is to come or has ended lately. One that was cancelled stays, so that a calendar is told to drop it. */
export async function resourceCalendar(db: ReadDb, resourceId: string, scope: Scope, now: number) {
  async function describe(bookings: Booking[]) {
    const names = await namesOf(
      db,
      'offerings',
      bookings.map(({ offeringId }) => offeringId),
    );
    const theirs = await idsWithin(
      db,
      bookings.map(({ id }) => id),
      scope,
    );
    return bookings.map((booking) => ({
      booking,
      offeringName: theirs.has(booking.id) ? names.get(booking.offeringId) : undefined,
    }));
  }
  const pages = await onceConfirmed(db, { resourceId, from: now - PAST_MS }, now);
  return calendarFeed(mapPages(pages, describe), await blocksSince(db, resourceId, now - PAST_MS), now);
}
