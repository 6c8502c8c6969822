import { gridStarts } from '../calendar/schedule.js';
import { dayAt, instantAt } from '../calendar/zone.js';
import type { Timeline } from '../capacity/timeline.js';
import { counted, type Usage } from '../capacity/usage.js';
import { invalid } from '../refusal.js';
import { ALL_TIME, covers, DAY, type Interval, MINUTE } from '../time.js';
import { sum } from '../values.js';
import {
  type Buyer,
  contested,
  needsAt,
  type Option,
  reachOf,
  type Supply,
  zoneOfSupply,
} from './on-offer.js';
import { roomFor } from './spread.js';
import { schedulesOf, stay, type Time, timeOnGrid } from './timing.js';

/** Starts in opening hours, times resources, times the days that each start lasts. It bounds the search of one offering. */
export const MAX_SEARCH_CHECKS = 100_000;
const CHECKS_PER_PART = 1_000;

export interface Search extends Buyer {
  readonly window: Interval;
  /** A range has no starts of its own, so it is searched as a grid of this length. */
  readonly rangeMinutes: number;
}

export interface FreeSlot {
  readonly time: Time;
  readonly available: number;
}

/** Every start on offer in the window, with the quantity that could be held, a few milliseconds' work at a time. */
export function* searchInParts(supply: Supply, search: Search): Generator<FreeSlot[]> {
  const times = candidateTimes(supply, search);
  const endsAt = times.reduce((latest, time) => Math.max(latest, time?.endsAt ?? 0), 0);
  const reach = reachOf(supply.offering, { startsAt: search.window.startsAt, endsAt });

  const timelines = new Map<Usage, Timeline>();
  const fitting = ({ claim, capacity, usage }: Option) => {
    if (!timelines.has(usage))
      timelines.set(usage, counted(usage, supply.now, claim.on === 'limit' ? ALL_TIME : reach));
    return Math.floor((capacity - timelines.get(usage)!.peak(contested(claim, supply.now))) / claim.units);
  };
  const slotAt = (time: Time) => {
    const needs = needsAt(supply, time, search);
    if (typeof needs === 'string') return [];
    return { time, available: Math.min(...needs.map((need) => roomFor(need, supply, fitting))) };
  };

  const size = Math.ceil(CHECKS_PER_PART / supply.resources.size);
  for (let first = 0; first < times.length; first += size)
    yield times.slice(first, first + size).flatMap(slotAt);
}

/** The local days from `firstDay` to `lastDay`. */
export function windowOfDays(supply: Supply, firstDay: number, lastDay: number): Interval {
  const zone = zoneOfSupply(supply);
  return { startsAt: instantAt(zone, firstDay), endsAt: instantAt(zone, lastDay + 1) };
}

/** For each of those days: the starts on offer, how many are free, and the most at one. */
export function summariseDays(supply: Supply, firstDay: number, lastDay: number, slots: FreeSlot[]) {
  const zone = zoneOfSupply(supply);
  const days = daysFrom(firstDay, lastDay).map((day) => ({ day, slots: 0, freeSlots: 0, available: 0 }));
  for (const { time, available } of slots) {
    for (const day of time ? [days[dayAt(zone, time.startsAt) - firstDay]!] : days) {
      day.slots++;
      if (available) day.freeSlots++;
      day.available = Math.max(day.available, available);
    }
  }
  return days;
}

const daysFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function candidateTimes(supply: Supply, { window, rangeMinutes }: Search): Time[] {
  const { offering, resources } = supply;
  const { timing } = offering;
  const refuseIfTooMany = (startDays: number) => {
    if (startDays * resources.size <= MAX_SEARCH_CHECKS) return;
    throw invalid(
      'to',
      `Ask for a shorter range: starts times resources may be at most ${MAX_SEARCH_CHECKS}`,
    );
  };
  const grid = (stepMinutes: number, durationMinutes: number) => {
    const schedules = schedulesOf(offering, (id) => resources.get(id)!);
    const length = durationMinutes * MINUTE;
    const starts = new Set<number>();
    for (const schedule of schedules) {
      for (const period of gridStarts(schedule, stepMinutes * MINUTE, window)) {
        for (const { startsAt } of period) starts.add(startsAt);
        refuseIfTooMany(starts.size * Math.ceil(length / DAY));
      }
    }
    return [...starts]
      .sort((a, b) => a - b)
      .map((start) => timeOnGrid(schedules, stepMinutes, start, length));
  };

  switch (timing.type) {
    case 'stock':
      return [null];
    case 'range':
      return grid(rangeMinutes, rangeMinutes);
    case 'grid':
      return grid(timing.stepMinutes, timing.durationMinutes);
    case 'slots': {
      const slots = [...offering.slots.values()].filter(({ startsAt }) => covers(window, startsAt));
      refuseIfTooMany(sum(slots.map(({ startsAt, endsAt }) => Math.ceil((endsAt - startsAt) / DAY))));
      return slots;
    }
    case 'nights': {
      const zone = zoneOfSupply(supply);
      const nights = daysFrom(dayAt(zone, window.startsAt), dayAt(zone, window.endsAt))
        .map((day) => stay(timing, zone, day, 1))
        .filter(({ startsAt }) => covers(window, startsAt));
      refuseIfTooMany(nights.length);
      return nights;
    }
  }
}
