import { Timeline } from '../capacity/timeline.js';
import type { Interval } from '../time.js';

export const MAX_BOOKING_DAYS = 1_100;

export const byStart = (a: Interval, b: Interval) => a.startsAt - b.startsAt;

/** The same time, in order, with intervals that touch or overlap made one. */
export function joined(intervals: readonly Interval[]): Interval[] {
  const all: { startsAt: number; endsAt: number }[] = [];
  for (const { startsAt, endsAt } of intervals.toSorted(byStart)) {
    const last = all.at(-1);
    if (last && startsAt <= last.endsAt) last.endsAt = Math.max(last.endsAt, endsAt);
    else all.push({ startsAt, endsAt });
  }
  return all;
}

/** 1 wherever any of the intervals lies, and 0 elsewhere. */
export const coverageOf = (intervals: readonly Interval[]) =>
  Timeline.of(
    joined(intervals).flatMap(({ startsAt, endsAt }): [number, number][] => [
      [startsAt, 1],
      [endsAt, 0],
    ]),
  );
