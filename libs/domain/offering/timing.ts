import { z } from 'zod';
import { offsetAt } from '#libs/time-zones/wall-clock.js';
import { endOf, startAt } from '../calendar/grid.js';
import { MAX_BOOKING_DAYS } from '../calendar/intervals.js';
import { gridStartAt, type Schedule, WEEKDAYS } from '../calendar/schedule.js';
import { ClockTime, dayAt, instantAt, localTime, minutesOf } from '../calendar/zone.js';
import type { DecisionContext } from '../decision-context.js';
import { invalid, Refusal } from '../refusal.js';
import type { Resource } from '../resource/resource.js';
import { DAY, Day, GivenInstant, Instant, type Interval, iso, MINUTE } from '../time.js';
import { ListedSlots } from './listed-slots.js';
import { drawnResource } from './drawn-resource.js';
import type { Offering } from './offering.js';

const Minutes = z
  .int()
  .min(1)
  .max(31 * 24 * 60);

const length = (greatest: number, description: string) =>
  z.int().min(1).max(greatest).optional().describe(description);

export const Timing = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('range'),
      minMinutes: length(MAX_BOOKING_DAYS * 24 * 60, 'The shortest booking.'),
      maxMinutes: length(MAX_BOOKING_DAYS * 24 * 60, 'The longest booking.'),
    })
    .refine(({ minMinutes = 0, maxMinutes = Infinity }) => minMinutes <= maxMinutes, {
      path: ['maxMinutes'],
      error: 'Must not be below minMinutes',
    }),
  z.strictObject({ type: z.literal('grid'), durationMinutes: Minutes, stepMinutes: Minutes }),
  z
    .strictObject({
      type: z.literal('nights'),
      checkIn: ClockTime.default('15:00'),
      checkOut: ClockTime.default('11:00'),
      minNights: length(MAX_BOOKING_DAYS, 'The shortest stay.'),
      maxNights: length(MAX_BOOKING_DAYS, 'The longest stay.'),
      checkInDays: z
        .array(z.enum(WEEKDAYS))
        .min(1)
        .max(7)
        .optional()
        .describe('The days on which a stay may begin.'),
    })
    .refine(({ minNights = 0, maxNights = Infinity }) => minNights <= maxNights, {
      path: ['maxNights'],
      error: 'Must not be below minNights',
    }),
  ListedSlots,
  z.strictObject({ type: z.literal('stock') }),
]);
export type Timing = z.output<typeof Timing>;

/** When a booking takes place, without its buffers. Null for stock. */
export const Time = z
  .object({
    startsAt: Instant,
    endsAt: Instant,
    nights: z.int().optional(),
    gridMinutes: z
      .int()
      .optional()
      .describe('Its length by the clock, where a clock change makes the real one differ.'),
    offsets: z
      .array(z.number())
      .optional()
      .describe(
        "The zone's minutes ahead of UTC at the start and the end, by the rules of the day. Absent in UTC.",
      ),
  })
  .nullable();
export type Time = z.output<typeof Time>;

/** How a caller names a time. Which fields apply depends on the timing. */
export const When = z.strictObject({
  startsAt: GivenInstant.optional(),
  endsAt: GivenInstant.optional(),
  checkIn: Day.optional(),
  checkOut: Day.optional(),
});
export type When = z.output<typeof When>;

export const namesTime = ({ startsAt, endsAt, checkIn, checkOut }: When) =>
  (startsAt ?? endsAt ?? checkIn ?? checkOut) !== undefined;

/** With `override`, a booking on a grid may end at any time. */
type TimeRequest = When & { readonly override?: boolean };

const INSTANTS = ['startsAt', 'endsAt'] as const;
const DATES = ['checkIn', 'checkOut'] as const;
const UNUSED_FIELDS = {
  range: DATES,
  grid: DATES,
  slots: DATES,
  nights: INSTANTS,
  stock: [...INSTANTS, ...DATES],
};

/** A stored timing and a requested one may have their fields in another order. */
export function sameTiming(a: Timing, b: Timing) {
  const fields = [
    ...new Set([a, b].flatMap((timing) => Object.keys(timing))),
    ...Object.keys(ListedSlots.shape.slots.element.shape),
  ];
  return JSON.stringify(a, fields) === JSON.stringify(b, fields);
}

export const sameTime = (a: Time, b: Time) => a?.startsAt === b?.startsAt && a?.endsAt === b?.endsAt;

/** The schedules of an offering's first draw. They set its grid, and the first of them its zone. */
export function schedulesOf({ draws }: Offering, resourceOf: (id: string) => Resource): Schedule[] {
  const { anyOf, resourceId } = draws[0]!;
  return (anyOf ?? [resourceId!]).map((id) => resourceOf(id).definition ?? { timeZone: 'UTC' });
}

export const offsetsOf = (zone: string, { startsAt, endsAt }: Interval) =>
  [startsAt, endsAt].map((instant) => offsetAt(zone, instant) / MINUTE);

/** The time that a request means. A booking that moves from `current` keeps its length unless told otherwise. */
export function timeFor(
  context: DecisionContext,
  offering: Offering,
  when: TimeRequest,
  current?: Time,
): Time {
  const schedules = schedulesOf(offering, (id) => drawnResource(context, offering, id));
  const zone = schedules[0]!.timeZone;
  let time = timeMeantBy(when, offering, schedules, current);
  // A stay that has begun keeps its start, even if the hour of check-in has changed since.
  const hasBegun = current?.nights && current.startsAt <= context.now;
  if (hasBegun && time?.nights && dayAt(zone, time.startsAt) === dayAt(zone, current.startsAt))
    time = { ...time, startsAt: current.startsAt };
  // The offsets show later whether the zone's rules have changed under the booking.
  return time && zone !== 'UTC' ? { ...time, offsets: offsetsOf(zone, time) } : time;
}

function timeMeantBy(when: TimeRequest, offering: Offering, schedules: Schedule[], current?: Time): Time {
  const { timing } = offering;
  const zone = schedules[0]!.timeZone;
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

  const startsAt = need('startsAt', current?.startsAt);
  const endsOffGrid = timing.type === 'grid' && when.override && when.endsAt !== undefined;
  if (timing.type === 'range' || endsOffGrid) {
    const endsAt = need('endsAt', current ? startsAt + current.endsAt - current.startsAt : undefined);
    if (endsAt <= startsAt) throw invalid('endsAt', 'Must be after startsAt');
    if (endsAt - startsAt > MAX_BOOKING_DAYS * DAY) {
      throw invalid('endsAt', `A booking can last at most ${MAX_BOOKING_DAYS} days`);
    }
    return { startsAt, endsAt };
  }

  const time =
    timing.type === 'grid'
      ? timeOnGrid(
          schedules,
          timing.stepMinutes,
          startsAt,
          current ? lengthOf(current) : timing.durationMinutes * MINUTE,
        )
      : offering.slots.get(startsAt);
  const notOffered = (message: string) =>
    new Refusal('not_offered', message, {
      offeringId: offering.id,
      offeringName: offering.name,
      startsAt: iso(startsAt),
      timeZone: zone,
    });
  if (!time) throw notOffered(`No bookable slot starts at ${localTime(zone, startsAt)}.`);
  const { endsAt } = time;
  if ((when.endsAt ?? endsAt) !== endsAt) {
    throw notOffered(`A booking with that start ends at ${localTime(zone, endsAt)}.`);
  }
  return timing.type === 'grid' ? time : { startsAt, endsAt };
}

/** The length that was bought, in milliseconds: a day on a grid is 24 hours long even when it lasts 23. */
export const lengthOf = ({ startsAt, endsAt, gridMinutes }: NonNullable<Time>) =>
  gridMinutes ? gridMinutes * MINUTE : endsAt - startsAt;

/** A booking of this length from a start on the grid. Whether that start is on offer is judged later. */
export function timeOnGrid(
  schedules: Schedule[],
  stepMinutes: number,
  startsAt: number,
  length: number,
): NonNullable<Time> {
  const zone = schedules[0]!.timeZone;
  let start = startAt(zone, startsAt);
  // Just after the clocks have gone forward, a start may stand for a time that they skipped.
  if (offsetAt(zone, startsAt - DAY) < offsetAt(zone, startsAt)) {
    const inZone = schedules.filter(({ timeZone }) => timeZone === zone);
    start = inZone.map((each) => gridStartAt(each, stepMinutes * MINUTE, startsAt)).find(Boolean) ?? start;
  }
  const endsAt = endOf(zone, start, length);
  return endsAt - startsAt === length
    ? { startsAt, endsAt }
    : { startsAt, endsAt, gridMinutes: Math.round(length / MINUTE) };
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
