import { WEEKDAYS } from '../calendar/schedule.js';
import { dayAt } from '../calendar/zone.js';
import { MINUTE } from '../time.js';
import type { Time, Timing } from './timing.js';

const counted = (count: number, unit: string) => `${count} ${unit}${count === 1 ? '' : 's'}`;

function whyNotBetween(length: number, unit: string, least = 0, most = Infinity) {
  if (length < least) return `A booking must last at least ${counted(least, unit)}.`;
  return length > most ? `A booking can last at most ${counted(most, unit)}.` : undefined;
}

export function whyNotThatLong(timing: Timing, { startsAt, endsAt, nights = 0 }: NonNullable<Time>) {
  if (timing.type === 'nights') return whyNotBetween(nights, 'night', timing.minNights, timing.maxNights);
  if (timing.type !== 'range') return undefined;
  return whyNotBetween((endsAt - startsAt) / MINUTE, 'minute', timing.minMinutes, timing.maxMinutes);
}

const DAY_NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export function whyNotThatDay(timing: Timing, zone: string, startsAt: number) {
  if (timing.type !== 'nights' || !timing.checkInDays) return undefined;
  const allowed = timing.checkInDays.map((day) => WEEKDAYS.indexOf(day));
  // Days count from a Thursday.
  if (allowed.includes((dayAt(zone, startsAt) + 3) % 7)) return undefined;
  return `A stay can begin only on a ${allowed.map((day) => DAY_NAMES[day]).join(' or a ')}.`;
}
