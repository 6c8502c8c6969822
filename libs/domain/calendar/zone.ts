import { z } from 'zod';
import { eraAt, isZone } from '#libs/time-zones/rules.js';
import { instantOf, readingAt, spellReading, timeOfDay } from '#libs/time-zones/wall-clock.js';
import { DAY, HOUR, intersection, type Interval, MINUTE } from '../time.js';

export const TimeZone = z
  .string()
  .max(64)
  .refine(isZone, 'Unknown time zone; use a name such as Europe/Berlin');

export const ClockTime = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time of day, such as 09:30');

export const minutesOf = (clockTime: string) =>
  Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));

/** When the clock shows so many minutes after a day's midnight. Days count from 1970. */
export const instantAt = (zone: string, day: number, minutes = 0) =>
  instantOf(zone, day * DAY + minutes * MINUTE);

export const dayAt = (zone: string, instant: number) => Math.floor(readingAt(zone, instant) / DAY);

/** For the text of a refusal, as `2031-05-04 09:30 (Europe/Madrid)`. */
export const localTime = (zone: string, instant: number) =>
  `${spellReading(zone, instant).slice(0, 10)} ${timeOfDay(zone, instant)} (${zone})`;

/** Where clocks change by half an hour, or at a quarter to three, the change cuts the hour short. */
function clockHourAt(zone: string, instant: number): Interval {
  const startsAt = instant - (readingAt(zone, instant) % HOUR);
  return intersection({ startsAt, endsAt: startsAt + HOUR }, eraAt(zone, instant));
}

/** The whole clock hours, or the whole days, that an interval touches. */
export function widenTo(unit: 'hour' | 'day', zone: string, { startsAt, endsAt }: Interval): Interval {
  const last = endsAt - 1;
  return unit === 'day'
    ? { startsAt: instantAt(zone, dayAt(zone, startsAt)), endsAt: instantAt(zone, dayAt(zone, last) + 1) }
    : { startsAt: clockHourAt(zone, startsAt).startsAt, endsAt: clockHourAt(zone, last).endsAt };
}
