import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { DAY, HOUR, type Interval, MINUTE } from '../time.js';

/** Temporal also takes offsets and timestamps as zones. They know no summer time, so only names will do. */
export const TimeZone = z
  .string()
  .max(64)
  .refine(
    (zone) => /^[a-z][\w/+-]*$/i.test(zone) && !/^t\d/i.test(zone) && isKnown(zone),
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

/** Zone arithmetic costs tens of microseconds, so it is done once for each day on which no clock changes. */
const offsets = new LRUCache<string, number>({ max: 50_000 });

const exactOffsetAt = (zone: string, instant: number) => zoned(zone, instant).offsetNanoseconds / 1e6;

function offsetAtUtcMidnight(zone: string, day: number) {
  return remember(`${zone} ${day}`, () => exactOffsetAt(zone, day * DAY));
}

function remember(question: string, answer: () => number) {
  let value = offsets.get(question);
  if (value === undefined) offsets.set(question, (value = answer()));
  return value;
}

function offsetAt(zone: string, instant: number) {
  const day = Math.floor(instant / DAY);
  const offset = offsetAtUtcMidnight(zone, day);
  if (offset === offsetAtUtcMidnight(zone, day + 1)) return offset;
  // Offsets only ever change on a quarter of an hour.
  const quarter = instant - (instant % (15 * MINUTE));
  return remember(`${zone} @${quarter}`, () => exactOffsetAt(zone, quarter));
}

/**
 * Turns minutes after a day's midnight, up to two days' worth, into instants. A skipped wall-clock
 * time moves forward by the gap; a repeated one means its first occurrence.
 */
export function wallClockOn(zone: string, day: number): (minutes: number) => number {
  const before = offsetAtUtcMidnight(zone, day - 1);
  const after = offsetAtUtcMidnight(zone, day + 3);
  return (minutes) => {
    const wallClock = day * DAY + minutes * MINUTE;
    if (before === after) return wallClock - before;
    const holds = (offset: number) => offsetAt(zone, wallClock - offset) === offset;
    return wallClock - (!holds(before) && holds(after) ? after : before);
  };
}

export const instantAt = (zone: string, day: number, minutes = 0) => wallClockOn(zone, day)(minutes);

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
