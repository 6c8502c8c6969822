import { gridStarts, withDistinctHours } from '../calendar/schedule.js';
import { dayAt, instantAt } from '../calendar/zone.js';
import type { Timeline } from '../capacity/timeline.js';
import { counted, type Usage } from '../capacity/usage.js';
import { invalid } from '../refusal.js';
import { ALL_TIME, covers, DAY, HOUR, type Interval, MINUTE } from '../time.js';
import { sum } from '../values.js';
import type { Offering } from './offering.js';
import {
  type Buyer,
  contested,
  needsAt,
  type Option,
  reachOf,
  requireDrawn,
  type Supply,
  whyNotNow,
  zoneOfSupply,
} from './on-offer.js';
import type { SearchMemory } from './search-memory.js';
import { roomFor } from './spread.js';
import { schedulesOf, stay, type Time, timeOnGrid } from './timing.js';

/** Starts in opening hours, times resources, times the days that each start lasts. It bounds the search of one offering. */
const MAX_SEARCH_CHECKS = 100_000;
const CHECKS_PER_PART = 1_000;
const MAX_CLOCK_CHANGE = 2 * HOUR;

export interface Search extends Buyer {
  readonly window: Interval;
  /** A range has no starts of its own, so it is searched as a grid of this length. */
  readonly rangeMinutes?: number;
  /** How far apart the starts of that grid are. Absent: its length. */
  readonly stepMinutes?: number;
  /** The length of the stay that is looked for. */
  readonly nights?: number;
}

/** The length to look for if none is given: an hour or a night, or the nearest that the offering allows. */
function lengthsOf({ timing }: Offering, { rangeMinutes, nights }: Search) {
  if (nights && timing.type !== 'nights')
    throw invalid('nights', `Not used by an offering with ${timing.type} timing`);
  const { minMinutes = 1, maxMinutes = Infinity } = timing.type === 'range' ? timing : {};
  return {
    rangeMinutes: rangeMinutes ?? Math.min(Math.max(60, minMinutes), maxMinutes),
    nights: nights ?? ((timing.type === 'nights' && timing.minNights) || 1),
  };
}

export interface FreeSlot {
  readonly time: Time;
  readonly available: number;
}

/** Every start on offer in the window, with the quantity that could be held, about a millisecond's work at a time. */
export function* searchInParts(supply: Supply, search: Search, memory?: SearchMemory): Generator<FreeSlot[]> {
  const { offering, now, limits } = supply;
  const { window, ...question } = search;
  requireDrawn(offering, search);
  const times = candidateTimes(supply, search);
  const endsAt = times.reduce((latest, time) => Math.max(latest, time?.endsAt ?? 0), 0);
  const reach = reachOf(offering, { startsAt: window.startsAt, endsAt });

  const timelines = new Map<Usage, Timeline>();
  const takenOf = (usage: Usage, within = reach) => {
    if (!timelines.has(usage)) timelines.set(usage, counted(usage, now, within));
    return timelines.get(usage)!;
  };
  const fitting = ({ claim, capacity, usage }: Option) => {
    const taken = takenOf(usage, claim.on === 'limit' ? ALL_TIME : reach);
    return Math.floor((capacity - taken.peak(contested(claim, now))) / claim.units);
  };

  let checks = 0;
  const workOut = (time: Time) => {
    checks += supply.resources.size;
    const needs = needsAt(supply, time, search);
    return typeof needs === 'string'
      ? undefined
      : Math.min(...needs.map((need) => roomFor(need, supply, fitting)));
  };

  // One customer's limit is of no use to the next.
  const known = limits.length
    ? undefined
    : memory?.recall(question, supply, (usage) => takenOf(usage), times.length);
  const availableAt = (time: Time) => {
    // What a time that has begun would claim changes from one moment to the next.
    if (!known || !time || reachOf(offering, time).startsAt <= now) return workOut(time);
    if (whyNotNow(supply, time, search)) return undefined;
    const { startsAt, endsAt } = time;
    let slot = known.get(startsAt);
    if (slot?.endsAt !== endsAt) known.set(startsAt, (slot = { startsAt, endsAt, available: workOut(time) }));
    return slot.available;
  };

  let part: FreeSlot[] = [];
  for (const time of times) {
    const available = availableAt(time);
    if (available !== undefined) part.push({ time, available });
    if (++checks < CHECKS_PER_PART) continue;
    yield part;
    [part, checks] = [[], 0];
  }
  yield part;
}

/** From the start of the window to the latest that a slot which starts in it can end. */
export function timeSearched(offering: Offering, search: Search): Interval {
  const { timing, slots } = offering;
  const { window } = search;
  const { rangeMinutes, nights } = lengthsOf(offering, search);
  const lasting = (length: number) => ({ ...window, endsAt: window.endsAt + length + MAX_CLOCK_CHANGE });
  switch (timing.type) {
    case 'stock':
      return ALL_TIME;
    case 'range':
      return lasting(rangeMinutes * MINUTE);
    case 'grid':
      return lasting(timing.durationMinutes * MINUTE);
    case 'nights':
      return lasting((nights + 1) * DAY);
    case 'slots': {
      const ends = startingIn(window, slots).map(({ endsAt }) => endsAt);
      return { ...window, endsAt: ends.reduce((a, b) => Math.max(a, b), window.startsAt) };
    }
  }
}

const startingIn = (window: Interval, slots: Offering['slots']) =>
  [...slots.values()].filter(({ startsAt }) => covers(window, startsAt));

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

function candidateTimes(supply: Supply, search: Search): Time[] {
  const { offering, resources } = supply;
  const { window } = search;
  const { rangeMinutes, nights } = lengthsOf(offering, search);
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
    for (const schedule of withDistinctHours(schedules)) {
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
      return grid(search.stepMinutes ?? rangeMinutes, rangeMinutes);
    case 'grid':
      return grid(timing.stepMinutes, timing.durationMinutes);
    case 'slots': {
      const slots = startingIn(window, offering.slots);
      refuseIfTooMany(sum(slots.map(({ startsAt, endsAt }) => Math.ceil((endsAt - startsAt) / DAY))));
      return slots;
    }
    case 'nights': {
      const zone = zoneOfSupply(supply);
      const stays = daysFrom(dayAt(zone, window.startsAt), dayAt(zone, window.endsAt))
        .map((day) => stay(timing, zone, day, nights))
        .filter(({ startsAt }) => covers(window, startsAt));
      refuseIfTooMany(stays.length * nights);
      return stays;
    }
  }
}
