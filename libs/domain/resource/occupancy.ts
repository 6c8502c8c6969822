import type { Timeline } from '../capacity/timeline.js';
import type { Interval } from '../time.js';

/** The share of a resource's open time and capacity that is taken, or undefined if it has none to take. */
export function occupancy(capacity: number, taken: Timeline, openTime: Interval[]): number | undefined {
  let [offered, used] = [0, 0];
  for (const open of openTime) {
    offered += capacity * (open.endsAt - open.startsAt);
    for (const { startsAt, endsAt, level } of taken.steps(open))
      used += (endsAt - startsAt) * Math.min(level, capacity);
  }
  return offered ? used / offered : undefined;
}
