import { z } from 'zod';
import { eraAt } from '#libs/time-zones/rules.js';
import {
  DAY,
  Day,
  endsAfterStart,
  GivenInstant,
  intersection,
  type Interval,
  MINUTE,
  overlaps,
} from '../time.js';
import { firstRepeated, text } from '../values.js';
import { gridStartsFrom, type Start } from './grid.js';
import { byStart, coverageOf, joined } from './intervals.js';
import { ClockTime, dayAt, instantAt, minutesOf, TimeZone } from './zone.js';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
const DAY_MINUTES = 24 * 60;

export const ClosingTime = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Expected a time of day, such as 17:30');

const Hours = z.strictObject({
  opens: ClockTime,
  closes: ClosingTime.describe('A time before `opens` is on the next day.'),
});
type Hours = z.output<typeof Hours>;

const notEmpty = z.refine<Hours>(({ opens, closes }) => opens !== closes, {
  path: ['closes'],
  error: 'Must differ from opens; for a whole day use 00:00 to 24:00',
});

/** Minutes from the midnight that begins the day, or from `offset` days before it. */
function inMinutes({ opens, closes }: Hours, offset = 0): Interval {
  return {
    startsAt: minutesOf(opens) + offset * DAY_MINUTES,
    endsAt: minutesOf(closes) + (offset + (closes < opens ? 1 : 0)) * DAY_MINUTES,
  };
}

const disjoint = (periods: Interval[]) =>
  periods
    .toSorted(byStart)
    .every((period, index, all) => !index || all[index - 1]!.endsAt <= period.startsAt);

export const Schedule = z.object({
  timeZone: TimeZone.default('UTC'),
  openingHours: z
    .array(Hours.extend({ days: z.array(z.enum(WEEKDAYS)).min(1).max(7) }).check(notEmpty))
    .min(1, 'List at least one period, or leave the field out for "always open"')
    .max(100)
    .refine((week) => {
      // Two weeks, so that Sunday night meets Monday morning.
      const starts = (day: (typeof WEEKDAYS)[number]) => [WEEKDAYS.indexOf(day), WEEKDAYS.indexOf(day) + 7];
      return disjoint(
        week.flatMap((hours) => hours.days.flatMap(starts).map((day) => inMinutes(hours, day))),
      );
    }, 'Periods must not overlap')
    .optional()
    .describe('Wall-clock times in the time zone. Absent: always open.'),
  overrides: z
    .array(
      z.strictObject({
        date: Day,
        hours: z
          .array(Hours.check(notEmpty))
          .max(24)
          .refine((day) => disjoint(day.map((hours) => inMinutes(hours))), 'Periods must not overlap'),
      }),
    )
    .max(1_000)
    .refine((all) => firstRepeated(all.map(({ date }) => date)) === undefined, 'A date is listed twice')
    .optional()
    .describe('Replace the periods that open on a date. Empty `hours` close that day.'),
  closures: z
    .array(
      z
        .strictObject({ startsAt: GivenInstant, endsAt: GivenInstant, reason: text(200).optional() })
        .check(endsAfterStart),
    )
    .max(1_000)
    .optional()
    .describe('Closed, whatever the hours say.'),
});
export type Schedule = z.output<typeof Schedule>;

export const isAlwaysOpen = ({ openingHours, overrides, closures }: Schedule) =>
  !openingHours && !overrides?.length && !closures?.length;

const WHOLE_DAY = [{ opens: '00:00', closes: '24:00' }];

/** From an opening time to its closing time. */
interface Period extends Interval {
  /** The opening time, as a reading of the clock. */
  readonly opens: number;
  /** Whether the clocks stay as they are in and around it. */
  readonly steady: boolean;
}

function tabulate({ timeZone, openingHours, overrides = [], closures = [] }: Schedule) {
  const periodsOf = (day: Hours[]) => day.map((hours) => inMinutes(hours)).sort(byStart);
  return {
    byWeekday: WEEKDAYS.map((weekday) =>
      periodsOf(openingHours?.filter(({ days }) => days.includes(weekday)) ?? WHOLE_DAY),
    ),
    byDate: new Map(overrides.map(({ date, hours }) => [date, periodsOf(hours)])),
    hoursText: JSON.stringify([timeZone, openingHours, overrides]),
    closed: coverageOf(closures),
    recentDays: new Map<number, Period[]>(),
    latest: undefined as Period | undefined,
  };
}

/** A search asks about every start, and must not read through a thousand overrides for each. */
const tables = new WeakMap<Schedule, ReturnType<typeof tabulate>>();

function tablesOf(schedule: Schedule) {
  let found = tables.get(schedule);
  if (!found) tables.set(schedule, (found = tabulate(schedule)));
  return found;
}

/** One of each set of schedules that have the same hours, and so the same grid. */
export const withDistinctHours = (schedules: Schedule[]) =>
  new Map(schedules.map((schedule) => [tablesOf(schedule).hoursText, schedule])).values();

/** Most searches are about the next month or two, so one search's days serve the next. */
const RECENT_DAYS = 64;

/** The periods that open on a day, in order. */
function periodsOn(schedule: Schedule, day: number): Period[] {
  const { byWeekday, byDate, recentDays } = tablesOf(schedule);
  let periods = recentDays.get(day);
  if (periods) return periods;
  const zone = schedule.timeZone;
  const steady = eraAt(zone, (day - 2) * DAY).endsAt > (day + 3) * DAY;
  // Day 0 was a Thursday, and a search may begin a few days before it.
  periods = (byDate.get(day) ?? byWeekday[(day + 10) % 7]!)
    .map(({ startsAt, endsAt }) => ({
      startsAt: instantAt(zone, day, startsAt),
      endsAt: instantAt(zone, day, endsAt),
      opens: day * DAY + startsAt * MINUTE,
      steady,
    }))
    .filter(({ startsAt, endsAt }) => startsAt < endsAt)
    .sort(byStart);
  if (recentDays.size === RECENT_DAYS) recentDays.clear();
  recentDays.set(day, periods);
  return periods;
}

function periodsIn(schedule: Schedule, window: Interval): Period[] {
  const periods: Period[] = [];
  const lastDay = dayAt(schedule.timeZone, window.endsAt);
  for (let day = dayAt(schedule.timeZone, window.startsAt) - 1; day <= lastDay; day++) {
    for (const period of periodsOn(schedule, day)) if (overlaps(period, window)) periods.push(period);
  }
  return periods;
}

/** A period that holds all of a time. A search goes through one period's starts in turn, so the last is tried first. */
function periodAround(schedule: Schedule, time: Interval) {
  const table = tablesOf(schedule);
  if (!table.latest || !contains(table.latest, time)) {
    table.latest = periodsIn(schedule, time).find((period) => contains(period, time));
  }
  return table.latest;
}

const contains = (outer: Interval, inner: Interval) =>
  outer.startsAt <= inner.startsAt && inner.endsAt <= outer.endsAt;

const hasHours = ({ openingHours, overrides }: Schedule) => Boolean(openingHours ?? overrides?.length);

/** The open parts of a window, in order. Periods that touch are joined. */
export function openTime(schedule: Schedule, window: Interval): Interval[] {
  const { closed } = tablesOf(schedule);
  return joined(hasHours(schedule) ? periodsIn(schedule, window) : [window])
    .flatMap((period) => closed.steps(intersection(period, window)))
    .filter(({ level }) => !level)
    .map(({ startsAt, endsAt }) => ({ startsAt, endsAt }));
}

export function isOpenThroughout(schedule: Schedule, time: Interval) {
  if (schedule.closures?.length && tablesOf(schedule).closed.peak(time)) return false;
  if (!hasHours(schedule) || periodAround(schedule, time)) return true;
  let openUntil = time.startsAt;
  for (const { startsAt, endsAt } of periodsIn(schedule, time)) {
    if (startsAt <= openUntil && endsAt > openUntil) openUntil = endsAt;
  }
  return openUntil >= time.endsAt;
}

function startsIn(period: Period, zone: string, step: number, window: Interval): Start[] {
  const within = intersection(period, window);
  if (!period.steady) return gridStartsFrom(zone, period.opens, step, within);
  const starts: Start[] = [];
  const first = Math.ceil((within.startsAt - period.startsAt) / step) * step;
  for (let elapsed = first; period.startsAt + elapsed < within.endsAt; elapsed += step) {
    starts.push({ startsAt: period.startsAt + elapsed, reading: period.opens + elapsed });
  }
  return starts;
}

/** The grid's starts within a window, a period at a time. Steps are counted on the clock from each opening time. */
export function* gridStarts(schedule: Schedule, step: number, window: Interval): Generator<Start[]> {
  for (const period of periodsIn(schedule, window)) yield startsIn(period, schedule.timeZone, step, window);
}

/** The grid's start at an instant, if it has one. */
export function gridStartAt(schedule: Schedule, step: number, startsAt: number): Start | undefined {
  const instant = { startsAt, endsAt: startsAt + 1 };
  const around = periodAround(schedule, instant);
  if (around?.steady && (startsAt - around.startsAt) % step === 0) {
    return { startsAt, reading: around.opens + startsAt - around.startsAt };
  }
  for (const period of periodsIn(schedule, instant)) {
    const start = startsIn(period, schedule.timeZone, step, instant)[0];
    if (start) return start;
  }
  return undefined;
}
