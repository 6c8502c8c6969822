/** Renewal priority: the stay that an entry queues behind, and what counts as renewing it. */
import { daysLater } from '#libs/time-zones/wall-clock.js';
import { type Booking, isCommitted } from '../booking/booking.js';
import { dayAt } from '../calendar/zone.js';
import { readBooking, readBookings } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { candidatesOf } from '../offering/definition.js';
import type { Offering } from '../offering/offering.js';
import type { Time } from '../offering/timing.js';
import { Refusal } from '../refusal.js';
import { isOnResource } from '../resource/claim.js';
import { covers, isAllTime } from '../time.js';
import type { Entry, Occupant } from './entry.js';

export const occupantOf = (
  { id, customerId, time, timeZone }: Booking,
  { waitlist }: Offering,
): Occupant => ({
  bookingId: id,
  customerId,
  invitedFrom: daysLater(timeZone, time!.endsAt, -(waitlist?.renewalDays ?? 0)),
  endsAt: time!.endsAt,
});

/** Stock that was sold with a booking is not a place where anyone stays. */
export const placesOf = ({ claims }: Booking) =>
  claims.filter((claim) => isOnResource(claim) && !isAllTime(claim));

const occupies = (stay: Booking, { draws }: Offering, now: number) =>
  isCommitted(stay) &&
  stay.time !== null &&
  covers(stay.time, now) &&
  placesOf(stay).some(({ id }) => candidatesOf(draws[0]!).includes(id));

/** Of the stays that are running now and end by the wanted start, the one that ends first. */
export function findOccupant(
  context: DecisionContext,
  offering: Offering,
  ids: readonly string[],
  wanted: { time: Time; customerId: string },
): Occupant {
  const [stay] = readBookings(context, ids)
    .filter((stay) => occupies(stay, offering, context.now) && stay.customerId !== wanted.customerId)
    .filter((stay) => wanted.time && stay.time!.endsAt <= wanted.time.startsAt)
    .sort((a, b) => a.time!.endsAt - b.time!.endsAt);
  if (!stay)
    throw new Refusal(
      'no_occupant',
      'Nobody else has a stay there now that ends before that time. Leave out behindOccupant.',
      { offeringId: offering.id },
    );
  return occupantOf(stay, offering);
}

/** The stay ahead of an entry, while it lasts. The booking says so, because the entry hears of a change later. */
export function stayAhead(
  context: DecisionContext,
  { occupant }: Entry,
  offering: Offering,
): Booking | undefined {
  const stay = occupant && readBooking(context, occupant.bookingId);
  return stay && occupies(stay, offering, context.now) ? stay : undefined;
}

/** Nights adjoin on the day of check-out, and other bookings where their buffers meet. A stay may also be lengthened. */
export function renews(next: Booking, stay: Booking) {
  const { time, timeZone } = next;
  const nightsAdjoin = time!.nights && dayAt(timeZone, time!.startsAt) <= dayAt(timeZone, stay.time!.endsAt);
  return placesOf(stay).some((ours) =>
    placesOf(next).some(({ id, startsAt }) => id === ours.id && (nightsAdjoin || startsAt <= ours.endsAt)),
  );
}
