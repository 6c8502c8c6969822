/** A series is one customer's recurring booking. Each date is an ordinary booking, and all are in one cart. */
import type { Principal } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { dayAt, localTime } from '../calendar/zone.js';
import { cartOf, reachOverBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { type Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { expand } from '../offering/recurrence.js';
import { timeFor, type When } from '../offering/timing.js';
import { invalid, notFound, orRefusal, Refusal, type RefusalCode } from '../refusal.js';
import { type Interval, iso } from '../time.js';
import { type HoldRequest, MAX_SERIES_DATES, placeHold, unusedCartId } from './place-hold.js';
import { applyCode } from './promo-codes.js';

/** Bounds the work of a rule whose filters seldom match. */
const MAX_STEPS = 20_000;

/** The date is full, closed or not on sale. Any other refusal is about the request as a whole. */
const ABOUT_THE_DATE = new Set<RefusalCode>(['slot_taken', 'not_offered']);

interface SeriesRequest extends HoldRequest {
  readonly repeat: string;
  readonly skipTaken?: boolean;
}

export interface Series {
  readonly id: string;
  /** In order of start. */
  readonly bookings: Booking[];
}

interface SkippedDate {
  readonly startsAt: string;
  readonly endsAt: string;
  readonly code: RefusalCode;
  readonly detail: string;
}

export function seriesFor(context: DecisionContext, caller: Principal, id: string): Series {
  const bookings = cartOf(context, id).bookings.filter(({ seriesId }) => seriesId === id);
  const isTheirs = (booking: Booking) => reachOverBooking(context, caller, booking) === 'full';
  if (!bookings.length || !bookings.every(isTheirs)) throw notFound('series', id);
  return { id, bookings: bookings.sort((a, b) => a.time!.startsAt - b.time!.startsAt) };
}

export function placeSeries(
  context: DecisionContext,
  caller: Principal,
  { repeat, skipTaken, ...request }: SeriesRequest,
  newId: () => string,
): Series & { skipped: SkippedDate[] } {
  const offering = offeringFor(context, caller, request.offeringId);
  if (offering.approval)
    throw invalid('offeringId', 'It needs approval, so each date must be asked for alone');
  const zone = zoneOf(context, offering);
  const dates = datesOf(context, offering, request, repeat);
  const cartId = request.cartId ?? unusedCartId(context, newId);
  const seriesId = nextSeriesId(context, cartId);

  const skipped: SkippedDate[] = [];
  let firstRefusal: Refusal | undefined;
  let first: Booking | undefined;
  for (const { when, ...time } of dates) {
    const hold = { ...request, ...when, seriesId, cartId: first ? cartId : request.cartId };
    const held = orRefusal(() => placeHold(context, caller, hold, () => cartId));
    if (!(held instanceof Refusal)) first ??= held;
    else if (ABOUT_THE_DATE.has(held.code)) {
      const { code, message: detail } = held;
      skipped.push({ startsAt: iso(time.startsAt), endsAt: iso(time.endsAt), code, detail });
      firstRefusal ??= onDate(held, zone, time);
    } else throw held;
  }
  if (firstRefusal && (!skipTaken || !first)) {
    const count = `${skipped.length} of the ${dates.length} dates cannot be booked, so none was.`;
    const { code, message, details } = firstRefusal;
    throw new Refusal(code, `${count} ${message}`, { ...details, unavailable: skipped });
  }
  applyCode(context, first!, request.promoCode);
  return { ...seriesFor(context, caller, seriesId), skipped };
}

/** Says which date a refusal is about. */
export const onDate = ({ code, message, details }: Refusal, zone: string, time: Interval, facts = {}) =>
  new Refusal(code, `${localTime(zone, time.startsAt)}: ${message}`, {
    startsAt: iso(time.startsAt),
    endsAt: iso(time.endsAt),
    timeZone: zone,
    ...details,
    ...facts,
  });

/** A series is named after its cart, so that its id leads to its stream. */
function nextSeriesId(context: DecisionContext, cartId: string) {
  const { size } = new Set(cartOf(context, cartId).bookings.flatMap(({ seriesId }) => seriesId ?? []));
  return size ? `${cartId}-S${size + 1}` : cartId;
}

/** Each date, and how a hold names it. */
function datesOf(context: DecisionContext, offering: Offering, request: HoldRequest, repeat: string) {
  const first = timeFor(context, offering, request);
  if (!first) throw invalid('offeringId', 'Stock has no time, so it cannot repeat');
  const zone = zoneOf(context, offering);
  const tooMany = () => invalid('repeat', `A series has at most ${MAX_SERIES_DATES} dates`);
  if (Number(/COUNT=(\d+)/i.exec(repeat)?.[1]) > MAX_SERIES_DATES) throw tooMany();
  const limits = { maxStarts: MAX_SERIES_DATES + 1, maxSteps: MAX_STEPS };
  const times = expand(first, repeat, { zone, ...limits, field: 'repeat' });
  if (times.length > MAX_SERIES_DATES) throw tooMany();
  if (times.some(({ startsAt }, index) => index && startsAt < times[index - 1]!.endsAt))
    throw invalid('repeat', 'Each date must end before the next begins');

  const whenOf = ({ startsAt, endsAt }: Interval): When =>
    first.nights
      ? { checkIn: dayAt(zone, startsAt), checkOut: dayAt(zone, startsAt) + first.nights }
      : { startsAt, endsAt: namesItsEnd(offering, request) ? endsAt : undefined };
  return times.map((time) => ({ ...time, when: whenOf(time) }));
}

/** On a grid or in listed slots, the offering says when each date ends. */
export const namesItsEnd = ({ timing }: Offering, { endsAt, override }: When & { override?: boolean }) =>
  endsAt !== undefined && (timing.type === 'range' || (timing.type === 'grid' && override));
