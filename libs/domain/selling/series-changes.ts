/** What is done to many dates of a series at once. Each date goes through the decision for one booking. */
import { instantOf, readingAt } from '#libs/time-zones/wall-clock.js';
import type { Principal } from '../access/principal.js';
import { type Booking, hasBegun, isActive } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { dayAt } from '../calendar/zone.js';
import type { DecisionContext } from '../decision-context.js';
import { offeringFor } from '../offering/offering.js';
import { namesTime, type When } from '../offering/timing.js';
import { invalid, orRefusal, Refusal } from '../refusal.js';
import { cancelBooking, confirmBooking } from './actions.js';
import { offeringOf } from './claiming.js';
import { moveBooking, type MoveRequest } from './move.js';
import { followCart } from './promo-codes.js';
import { namesItsEnd, onDate, type Series, seriesFor } from './series.js';
import { changeTogether } from './together.js';

export type SeriesDecision<Input = object> = (
  context: DecisionContext,
  caller: Principal,
  id: string,
  input: Input,
) => Series;

interface FromDate {
  /** The first date that is meant. Absent: the first that has not begun. */
  readonly fromBookingId?: string;
}

/** The dates that are meant, and that can still be moved or cancelled. */
function datesFrom({ bookings }: Series, { fromBookingId }: FromDate, now: number) {
  const from = bookings.findIndex((each) =>
    fromBookingId ? each.id === fromBookingId : !hasBegun(each, now),
  );
  if (fromBookingId && from < 0) throw invalid('fromBookingId', 'It is not a date of this series');
  const isOpen = (each: Booking) => isActive(each, now) && ['held', 'confirmed'].includes(each.status);
  return from < 0 ? [] : bookings.slice(from).filter(isOpen);
}

/** All or none. What goes back to one payment goes as one refund. */
function changeEach(context: DecisionContext, dates: Booking[], change: (date: Booking) => unknown) {
  changeTogether(context, dates, () => {
    for (const date of dates) {
      const result = orRefusal(() => change(date));
      if (!(result instanceof Refusal)) continue;
      const isAboutRequest = result.code === 'invalid_request' || result.code === 'forbidden';
      throw isAboutRequest ? result : onDate(result, date.timeZone, date.time!, { bookingId: date.id });
    }
  });
}

export const confirmSeries: SeriesDecision<{ payLater?: boolean }> = (context, caller, id, input) => {
  const dates = undecidedDates(seriesFor(context, caller, id));
  if (dates[0]?.promo) followCart(context, id);
  changeEach(context, dates, (date) => confirmBooking(context, caller, date.id, input));
  return seriesFor(context, caller, id);
};

/** A lapsed date is among them, so that it is refused and not quietly left out. */
export function undecidedDates({ bookings }: Series) {
  const dates = bookings.filter(({ status }) => status !== 'cancelled');
  if (!dates.length) throw new Refusal('invalid_transition', 'Every date of the series is cancelled.');
  const held = dates.filter(({ status }) => status === 'held');
  if (!held.length && dates.every(({ status }) => status === 'expired')) throw refusalOf('hold_expired');
  return held.length ? dates.filter(({ status }) => status === 'held' || status === 'expired') : [];
}

export const cancelSeries: SeriesDecision<FromDate & { reason?: string; asCustomer?: boolean }> = (
  context,
  caller,
  id,
  input,
) => {
  const dates = datesFrom(seriesFor(context, caller, id), input, context.now);
  changeEach(context, dates, (date) => cancelBooking(context, caller, date.id, input));
  return seriesFor(context, caller, id);
};

/** The request gives the first date's new time. The later dates move as far as it does, by the clock on the wall. */
export const moveSeries: SeriesDecision<FromDate & MoveRequest> = (context, caller, id, request) => {
  const dates = datesFrom(seriesFor(context, caller, id), request, context.now);
  const [first] = dates;
  if (!first || first.id !== (request.fromBookingId ?? first.id))
    throw new Refusal('invalid_transition', 'Only a date that is held or confirmed can be moved.');
  const offering = request.offeringId
    ? offeringFor(context, caller, request.offeringId)
    : offeringOf(context, first);
  const when = { ...request, endsAt: namesItsEnd(offering, request) ? request.endsAt : undefined };
  // Moving a week later, each date takes the place of the next, so the last goes first.
  const goesLater = namesTime(request) && isLater(first, request);
  changeEach(context, goesLater ? dates.toReversed() : dates, (date) => {
    const own = date === first ? request : { ...request, ...shiftedLike(first, when, date) };
    moveBooking(context, caller, date.id, own);
  });
  return seriesFor(context, caller, id);
};

const isLater = ({ time, timeZone }: Booking, { startsAt, checkIn }: When) =>
  checkIn === undefined ? (startsAt ?? 0) > time!.startsAt : checkIn > dayAt(timeZone, time!.startsAt);

/** The time that is to `date` what `when` is to `first`. */
function shiftedLike(first: Booking, when: When, date: Booking): When {
  const { timeZone: zone } = first;
  const [from, to] = [first.time!.startsAt, date.time!.startsAt];
  const instant = (given?: number) =>
    given && instantOf(zone, readingAt(zone, given) + readingAt(zone, to) - readingAt(zone, from));
  const day = (given?: number) => given && given + dayAt(zone, to) - dayAt(zone, from);
  return {
    startsAt: instant(when.startsAt),
    endsAt: instant(when.endsAt),
    checkIn: day(when.checkIn),
    checkOut: day(when.checkOut),
  };
}
