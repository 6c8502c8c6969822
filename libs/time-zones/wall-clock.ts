/**
 * A reading is what the clock on the wall shows, as the milliseconds since 1970 at which a clock in
 * UTC shows the same. So adding 24 hours to a reading gives the same time on the next day.
 */
import { eraAt } from './rules.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const offsetAt = (zone: string, instant: number) => eraAt(zone, instant).offset;

export const readingAt = (zone: string, instant: number) => instant + offsetAt(zone, instant);

/** When the clock shows a reading: usually once, twice if it is repeated, and never if it is skipped. */
export function instantsOf(zone: string, reading: number): number[] {
  // No zone is a whole day from UTC, and none changes its clocks twice in two days.
  const before = offsetAt(zone, reading - DAY);
  const after = offsetAt(zone, reading + DAY);
  if (before === after) return [reading - before];
  return [reading - before, reading - after].filter((instant) => readingAt(zone, instant) === reading);
}

/** A repeated reading means its first occurrence. A skipped one moves forward by the gap. */
export const instantOf = (zone: string, reading: number) =>
  instantsOf(zone, reading)[0] ?? reading - offsetAt(zone, reading - DAY);

/** The same time on the clock, so many days later, or earlier if `days` is negative. */
export const daysLater = (zone: string, instant: number, days: number) =>
  days ? instantOf(zone, readingAt(zone, instant) + days * DAY) : instant;

/** As `2031-05-04T09:30:00`. */
export const spellReading = (zone: string, instant: number) =>
  new Date(readingAt(zone, instant)).toISOString().slice(0, 19);

/** As `+05:45`. */
export function spellOffset(zone: string, instant: number) {
  const offset = offsetAt(zone, instant);
  return (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
}

/** As `09:30`. A time that the clock shows twice that night says which is meant: `02:30 CEST` or `02:30 CET`. */
export function timeOfDay(zone: string, instant: number) {
  const time = spellReading(zone, instant).slice(11, 16);
  const [first, second] = instantsOf(zone, readingAt(zone, instant)).map(
    (at) => eraAt(zone, at).abbreviation,
  );
  if (!second) return time;
  const hasNames = first !== second && /^[a-z]+$/i.test(first + second);
  return `${time} ${hasNames ? eraAt(zone, instant).abbreviation : `UTC${spellOffset(zone, instant)}`}`;
}
