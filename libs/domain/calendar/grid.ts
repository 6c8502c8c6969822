/**
 * Grids and recurring slots keep to the wall clock at both ends: a day runs from midnight to
 * midnight, be that 23 hours or 25. A step or a length that is no longer than the clock change
 * itself is real time instead, so the repeated hour is sold twice, and no slot shrinks to nothing.
 */
import { instantOf, instantsOf, offsetAt, readingAt } from '#libs/time-zones/wall-clock.js';
import { DAY, type Interval } from '../time.js';

/** `reading` is the time that was meant. The clock shows another at `startsAt` only if it skips that time. */
export interface Start {
  readonly startsAt: number;
  readonly reading: number;
}

export const startAt = (zone: string, startsAt: number): Start => ({
  startsAt,
  reading: readingAt(zone, startsAt),
});

/** How far the clocks move, either way, between two instants. */
const shiftBetween = (zone: string, from: number, to: number) =>
  Math.abs(offsetAt(zone, from) - offsetAt(zone, to));

/** When something ends that lasts `length` milliseconds by the clock. */
export function endOf(zone: string, { startsAt, reading }: Start, length: number) {
  if (length <= shiftBetween(zone, startsAt - DAY, startsAt + DAY)) return startsAt + length;
  return instantOf(zone, reading + length);
}

/** How long an interval lasts by the clock. A change at the very instant of its end is no part of it. */
export function lengthOnClock(zone: string, { startsAt, endsAt }: Interval) {
  const elapsed = endsAt - startsAt;
  const shift = offsetAt(zone, endsAt - 1) - offsetAt(zone, startsAt);
  return elapsed <= Math.abs(shift) ? elapsed : elapsed + shift;
}

/** The starts within a window, in order, of a grid that steps on from the reading `first`. */
export function gridStartsFrom(zone: string, first: number, step: number, window: Interval): Start[] {
  const starts: Start[] = [];
  // A day at a time, so that each part has at most one clock change near it.
  for (let from = window.startsAt; from < window.endsAt; from += DAY) {
    const to = Math.min(from + DAY, window.endsAt);
    const [before, after] = [offsetAt(zone, from - DAY), offsetAt(zone, to + DAY)];
    const shift = Math.abs(before - after);
    const steps = Math.max(0, Math.ceil((from + Math.min(before, after) - first) / step));
    for (let reading = first + steps * step; reading < to + Math.max(before, after); reading += step) {
      const instants = step <= shift ? instantsOf(zone, reading) : [instantOf(zone, reading)];
      for (const startsAt of instants)
        if (from <= startsAt && startsAt < to) starts.push({ startsAt, reading });
    }
  }
  return starts.sort((a, b) => a.startsAt - b.startsAt);
}
