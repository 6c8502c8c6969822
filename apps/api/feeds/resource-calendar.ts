import { sql } from 'kysely';
import type { Booking } from '#libs/domain/booking/booking.js';
import { referenceOf } from '#libs/domain/ids.js';
import { DAY } from '#libs/domain/time.js';
import { calendarEventOf, calendarFile } from '#libs/notifications/calendar.js';
import type { ReadDb } from '#projections/tables.js';

const PAST_MS = 30 * DAY;
const MAX_COMING = 2_000;
const MAX_PAST = 500;

/** It names no customer, because calendar apps keep copies that an erasure could not reach. */
export async function resourceCalendar(db: ReadDb, resourceId: string, now: number) {
  // A booking that was confirmed and then cancelled stays, so that a calendar is told to drop it.
  const booked = db
    .selectFrom('claims')
    .innerJoin('bookings', 'bookings.id', 'claims.booking_id')
    .innerJoin('offerings', 'offerings.id', 'bookings.offering_id')
    .select(['bookings.state', sql<string>`offerings.definition->>'name'`.as('name')])
    .where('claims.resource_id', '=', resourceId)
    .where(sql`bookings.state->>'confirmedAt'`, 'is not', null);
  const [past, coming] = await Promise.all([
    booked
      .where('bookings.ends_at', '>', now - PAST_MS)
      .where('bookings.ends_at', '<=', now)
      .orderBy('claims.booking_starts_at', 'desc')
      .limit(MAX_PAST)
      .execute(),
    booked
      .where('bookings.ends_at', '>', now)
      .orderBy('claims.booking_starts_at')
      .limit(MAX_COMING)
      .execute(),
  ]);
  const events = [...past.reverse(), ...coming].map(({ state, name }) =>
    calendarEventOf(state, { summary: summaryOf(state, name), now }),
  );
  return calendarFile(events);
}

const summaryOf = ({ id, quantity }: Booking, offeringName: string) =>
  `${quantity > 1 ? `${quantity} × ` : ''}${offeringName} (${referenceOf(id)})`;
