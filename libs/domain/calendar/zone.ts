import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { DAY, HOUR, type Interval, MINUTE } from '../time.js';

export const TimeZone = z
  .string()
  .max(64)
  .refine(
    (zone) => /^[a-z]/i.test(zone) && isKnown(zone),
    'Unknown time zone; use a name such as Europe/Berlin',
  );

function isKnown(zone: string) {
  try {
    return Boolean(zoned(zone, 0));
  } catch {
    return false;
  }
}

export const ClockTime = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time of day, such as 09:30');

export const minutesOf = (clockTime: string) =>
  Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));

export const zoned = (zone: string, instant: number) =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);

/** Zone arithmetic costs tens of microseconds, and a month of slots asks the same few questions. */
const remembered = new LRUCache<string, number>({ max: 50_000 });

function remember(question: string, answer: () => number) {
  let value = remembered.get(question);
  if (value === undefined) remembered.set(question, (value = answer()));
  return value;
}

/** A skipped wall-clock time moves forward by the gap; a repeated one means its first occurrence. */
export function instantAt(zone: string, day: number, minutes = 0): number {
  const wallClock = day * DAY + minutes * MINUTE;
  return remember(
    `${zone}@${wallClock}`,
    () => zoned('UTC', wallClock).toPlainDateTime().toZonedDateTime(zone).epochMilliseconds,
  );
}

/** Offsets only ever change on a quarter of an hour. */
function offsetAt(zone: string, instant: number) {
  const quarter = instant - (instant % (15 * MINUTE));
  return remember(`${zone}+${quarter}`, () => zoned(zone, quarter).offsetNanoseconds / 1e6);
}

export const dayAt = (zone: string, instant: number) => Math.floor((instant + offsetAt(zone, instant)) / DAY);

/** The whole clock hours, or the whole days, that an interval touches. */
export function widenTo(unit: 'hour' | 'day', zone: string, { startsAt, endsAt }: Interval): Interval {
  const last = endsAt - 1;
  if (unit === 'day') {
    return {
      startsAt: instantAt(zone, dayAt(zone, startsAt)),
      endsAt: instantAt(zone, dayAt(zone, last) + 1),
    };
  }
  const hourOf = (instant: number) => instant - ((instant + offsetAt(zone, instant)) % HOUR);
  return { startsAt: hourOf(startsAt), endsAt: hourOf(last) + HOUR };
}
