import { z } from 'zod';
import { MAX_BOOKING_DAYS } from '../calendar/intervals.js';
import { ClockTime, dayAt, instantAt, minutesOf } from '../calendar/zone.js';
import { invalid, Refusal } from '../refusal.js';
import { DAY, Day, GivenInstant, Instant, iso, MINUTE } from '../time.js';
import { ListedSlots } from './listed-slots.js';
import type { Offering } from './offering.js';

const Minutes = z
  .int()
  .min(1)
  .max(31 * 24 * 60);

export const Timing = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('range') }),
  z.strictObject({ type: z.literal('grid'), durationMinutes: Minutes, stepMinutes: Minutes }),
  z.strictObject({
    type: z.literal('nights'),
    checkIn: ClockTime.default('15:00'),
    checkOut: ClockTime.default('11:00'),
  }),
  ListedSlots,
  z.strictObject({ type: z.literal('stock') }),
]);
export type Timing = z.output<typeof Timing>;

/** When a booking takes place, without its buffers. Null for stock. */
export const Time = z.object({ startsAt: Instant, endsAt: Instant, nights: z.int().optional() }).nullable();
export type Time = z.output<typeof Time>;

/** How a caller names a time. Which fields apply depends on the timing. */
export const When = z.strictObject({
  startsAt: GivenInstant.optional(),
  endsAt: GivenInstant.optional(),
  checkIn: Day.optional(),
  checkOut: Day.optional(),
});
export type When = z.output<typeof When>;

const INSTANTS = ['startsAt', 'endsAt'] as const;
const DATES = ['checkIn', 'checkOut'] as const;
const UNUSED_FIELDS = {
  range: DATES,
  grid: DATES,
  slots: DATES,
  nights: INSTANTS,
  stock: [...INSTANTS, ...DATES],
};

export const sameTime = (a: Time, b: Time) => a?.startsAt === b?.startsAt && a?.endsAt === b?.endsAt;

/** The time that a request means. A booking that moves from `current` keeps its length unless told otherwise. */
export function timeFor(offering: Offering, zone: string, when: When, current?: Time): Time {
  const { timing } = offering;
  const stray = UNUSED_FIELDS[timing.type].find((field) => when[field] !== undefined);
  if (stray) throw invalid(stray, `Not used by an offering with ${timing.type} timing`);
  if (timing.type === 'stock') return null;

  const need = (field: keyof When, fallback?: number) => {
    const value = when[field] ?? fallback;
    if (value === undefined) throw invalid(field, `Required for an offering with ${timing.type} timing`);
    return value;
  };

  if (timing.type === 'nights') {
    const checkIn = need('checkIn', current && when.checkOut ? dayAt(zone, current.startsAt) : undefined);
    const nights = need('checkOut', current?.nights && checkIn + current.nights) - checkIn;
    if (nights < 1) throw invalid('checkOut', 'Must be after checkIn');
    if (nights > MAX_BOOKING_DAYS)
      throw invalid('checkOut', `A stay can last at most ${MAX_BOOKING_DAYS} nights`);
    return stay(timing, zone, checkIn, nights);
  }

  const startsAt = need('startsAt');
  const keptEnd = current ? startsAt + current.endsAt - current.startsAt : undefined;
  if (timing.type === 'range') {
    const endsAt = need('endsAt', keptEnd);
    if (endsAt <= startsAt) throw invalid('endsAt', 'Must be after startsAt');
    if (endsAt - startsAt > MAX_BOOKING_DAYS * DAY) {
      throw invalid('endsAt', `A booking can last at most ${MAX_BOOKING_DAYS} days`);
    }
    return { startsAt, endsAt };
  }

  const endsAt =
    timing.type === 'grid'
      ? (keptEnd ?? startsAt + timing.durationMinutes * MINUTE)
      : offering.slots.get(startsAt)?.endsAt;
  if (endsAt === undefined) throw new Refusal('not_offered', `No bookable slot starts at ${iso(startsAt)}.`);
  if ((when.endsAt ?? endsAt) !== endsAt) {
    throw new Refusal('not_offered', `A booking that starts at ${iso(startsAt)} ends at ${iso(endsAt)}.`);
  }
  return { startsAt, endsAt };
}

export function stay(
  hours: { checkIn: string; checkOut: string },
  zone: string,
  checkIn: number,
  nights: number,
) {
  return {
    startsAt: instantAt(zone, checkIn, minutesOf(hours.checkIn)),
    endsAt: instantAt(zone, checkIn + nights, minutesOf(hours.checkOut)),
    nights,
  };
}
