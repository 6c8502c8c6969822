import { isZone } from '../../../libs/time-zones/rules.js';
import * as clock from '../../../libs/time-zones/wall-clock.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// eslint-disable-next-line no-restricted-syntax -- It asks for the zone's name, and not for its rules.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
export const LOCAL_ZONE = isZone(timeZone) ? timeZone : 'UTC';

/** Milliseconds, or RFC 3339. */
type Instant = number | string;

export const ms = (instant: Instant) => new Date(instant).getTime();
export const iso = (instant: Instant) => new Date(instant).toISOString();

/** As a date-time input takes it: `2031-05-04T09:30`. */
export const wallTime = (instant: Instant, zone: string) =>
  clock.spellReading(zone, ms(instant)).slice(0, 16);

export const dateIn = (instant: Instant, zone: string) => wallTime(instant, zone).slice(0, 10);

/** For people to read: `09:30`, or `02:30 CEST` in the hour that comes twice when the clocks go back. */
export const timeIn = (instant: Instant, zone: string) => clock.timeOfDay(zone, ms(instant));

const readingOf = (wall: string) => ms(wall.includes('T') ? `${wall}Z` : wall);

/** When a wall-clock time falls, or a date begins. */
export const instantOf = (wall: string, zone: string) => iso(clock.instantOf(zone, readingOf(wall)));

/** Two instants if the clocks repeat that time, and none if they skip it. */
export const instantsOf = (wall: string, zone: string) => clock.instantsOf(zone, readingOf(wall)).map(iso);

export const addDays = (date: string, days: number) => iso(ms(date) + days * DAY).slice(0, 10);

/** The same wall-clock time, whatever the clocks do in between. */
export const daysLater = (instant: Instant, days: number, zone: string) =>
  iso(clock.daysLater(zone, ms(instant), days));

export const mondayOf = (date: string) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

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
