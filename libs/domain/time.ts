import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Half-open, in milliseconds since 1970: back-to-back intervals do not overlap. */
export interface Interval {
  readonly startsAt: number;
  readonly endsAt: number;
}

export const ALL_TIME: Interval = { startsAt: 0, endsAt: Date.UTC(9999, 0, 1) };

export const isAllTime = ({ endsAt }: Interval) => endsAt === ALL_TIME.endsAt;

export const from = (startsAt: number): Interval => ({ startsAt, endsAt: ALL_TIME.endsAt });

export const overlaps = (a: Interval, b: Interval) => a.startsAt < b.endsAt && b.startsAt < a.endsAt;

export const covers = ({ startsAt, endsAt }: Interval, instant: number) =>
  startsAt <= instant && instant < endsAt;

export const intersection = (a: Interval, b: Interval): Interval => ({
  startsAt: Math.max(a.startsAt, b.startsAt),
  endsAt: Math.min(a.endsAt, b.endsAt),
});

const spell = (instant: number) => new Date(instant).toISOString();

const dates = new LRUCache<number, string>({
  max: 1_000,
  memoMethod: (day) => spell(day * DAY).slice(0, -13),
});
const TWO_DIGITS = Array.from({ length: 100 }, (_, n) => String(n).padStart(2, '0'));

/** As `toISOString`, in a third of its time. Every answer has several instants, and some have thousands. */
export function iso(instant: number) {
  const day = Math.floor(instant / DAY);
  const ms = Math.floor(instant - day * DAY);
  const count = (unit: number, per: number) => TWO_DIGITS[Math.floor(ms / unit) % per]!;
  return `${dates.memo(day)}${count(HOUR, 24)}:${count(MINUTE, 60)}:${count(SECOND, 60)}.${count(10, 100)}${ms % 10}Z`;
}

export const isoOrNull = (instant: number | null | undefined) => (instant == null ? null : iso(instant));

const RFC_3339 = 'Expected a real date and time with an offset, such as 2030-06-01T10:00:00+02:00';

/** RFC 3339 outside, milliseconds inside. */
export const Instant = z.codec(z.iso.datetime({ offset: true, error: RFC_3339 }), z.int(), {
  decode: (value) => Date.parse(value),
  encode: iso,
});

const YEARS = 'Must be in the years 1970 to 2999';

/** Answers are encoded too, so the OpenAPI document must not describe the number inside. */
const spelledAs = (format: string) => ({ type: 'string', format, minimum: undefined, maximum: undefined });

/** An instant that a caller chooses. */
export const GivenInstant = Instant.refine(
  (instant) => instant >= 0 && instant < Date.UTC(3000, 0),
  YEARS,
).meta(spelledAs('date-time'));

/** A calendar date outside, days since 1970 inside. */
export const StoredDay = z.codec(z.iso.date('Expected a real date, such as 2030-06-01'), z.int(), {
  decode: (value) => Date.parse(value) / DAY,
  encode: (day) => dateOf(day),
});

/** A date that a caller chooses. */
export const Day = StoredDay.refine((day) => day >= 0 && day * DAY < Date.UTC(3000, 0), YEARS).meta(
  spelledAs('date'),
);

export const dateOf = (day: number) => iso(day * DAY).slice(0, 10);

export const endsAfterStart = z.refine<Partial<Interval>>(
  ({ startsAt, endsAt }) => startsAt === undefined || endsAt === undefined || endsAt > startsAt,
  { path: ['endsAt'], error: 'Must be after startsAt' },
);
