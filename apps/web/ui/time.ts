import { Temporal } from 'temporal-polyfill';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const LOCAL_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Milliseconds, or RFC 3339. */
type Instant = number | string;

export const ms = (instant: Instant) => new Date(instant).getTime();
export const iso = (instant: Instant) => new Date(instant).toISOString();

const zoned = (instant: Instant, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(Math.round(ms(instant))).toZonedDateTimeISO(zone);

/** As a date-time input takes it: `2031-05-04T09:30`. */
export const wallTime = (instant: Instant, zone: string) =>
  zoned(instant, zone).toPlainDateTime().toString({ smallestUnit: 'minute' });

export const dateIn = (instant: Instant, zone: string) => wallTime(instant, zone).slice(0, 10);
export const timeIn = (instant: Instant, zone: string) => wallTime(instant, zone).slice(11);

/** When a wall-clock time falls, or a date begins. */
export const instantOf = (wall: string, zone: string) =>
  iso(Temporal.PlainDateTime.from(wall).toZonedDateTime(zone).epochMilliseconds);

export const addDays = (date: string, days: number) => Temporal.PlainDate.from(date).add({ days }).toString();

/** The same wall-clock time, whatever the clocks do in between. */
export const daysLater = (instant: Instant, days: number, zone: string) =>
  iso(zoned(instant, zone).add({ days }).epochMilliseconds);

export const mondayOf = (date: string) => addDays(date, 1 - Temporal.PlainDate.from(date).dayOfWeek);

/** A date that is half typed has a year such as 0002. */
export const isDate = (text = '') =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && !!ms(text) && iso(text).startsWith(text);

export const rangeOf = (date: string, days: number, zone: string) => ({
  from: instantOf(date, zone),
  to: instantOf(addDays(date, days), zone),
});

const DATE_STYLES = {
  brief: { day: 'numeric', month: 'short' },
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  dated: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
} as const;

export const formatDate = (date: string, style: keyof typeof DATE_STYLES = 'short') =>
  new Date(date).toLocaleDateString('en-GB', { ...DATE_STYLES[style], timeZone: 'UTC' }).replace(',', '');

export const formatInstant = (instant: Instant, zone = LOCAL_ZONE) =>
  `${formatDate(dateIn(instant, zone), 'dated')}, ${timeIn(instant, zone)}`;

export function formatSpan(
  { startsAt, endsAt }: { startsAt: string | null; endsAt: string | null },
  zone: string,
) {
  if (!startsAt || !endsAt) return 'No set time';
  const [first, last] = [dateIn(startsAt, zone), dateIn(endsAt, zone)];
  if (first === last) return `${formatInstant(startsAt, zone)}–${timeIn(endsAt, zone)}`;
  return `${formatDate(first, 'brief')}, ${timeIn(startsAt, zone)} – ${formatInstant(endsAt, zone)}`;
}

export const zoneName = (zone: string) => `${zone.split('/').at(-1)!.replaceAll('_', ' ')} time`;

export function countdown(leftMs: number) {
  const seconds = Math.max(0, Math.ceil(leftMs / 1_000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
