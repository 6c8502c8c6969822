import ical, { ICalCalendarMethod, type ICalEventData, ICalEventStatus } from 'ical-generator';
import { type Booking, isTentative, stands } from '#libs/domain/booking/booking.js';
import { referenceOf } from '#libs/domain/ids.js';
import { oneLine } from './format.js';

/**
 * The event for a booking that has a time. Its UID never changes, and its sequence rises with each
 * move and on cancellation, so a calendar updates the event that it has. Times are in UTC, which
 * every calendar shows in its reader's zone and which needs no zone definition in the file.
 */
export function calendarEventOf(
  booking: Booking,
  { summary, now }: { summary: string; now: number },
): ICalEventData {
  const { id, time, revision = 0 } = booking;
  const standing = isTentative(booking) ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED;
  return {
    id: `${id}@holdfast`,
    sequence: revision,
    stamp: new Date(now),
    start: new Date(time!.startsAt),
    end: new Date(time!.endsAt),
    summary: oneLine(summary),
    description: `Booking ${referenceOf(id)}`,
    status: stands(booking, now) ? standing : ICalEventStatus.CANCELLED,
  };
}

/** PUBLISH, because a booking is no invitation: nobody is to be asked whether they accept. */
export const calendarFile = (events: ICalEventData[]) =>
  ical({ prodId: '//Holdfast//Bookings//EN', method: ICalCalendarMethod.PUBLISH, events }).toString();
