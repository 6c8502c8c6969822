import { openTime } from '../calendar/schedule.js';
import type { Timeline } from '../capacity/timeline.js';
import type { Interval } from '../time.js';
import { sum } from '../values.js';
import type { ResourceDefinition } from './resource.js';

/** The share of a resource's open time and capacity that is taken, or undefined if it has none to take. */
export function occupancy(
  resource: ResourceDefinition,
  taken: Timeline,
  window: Interval,
): number | undefined {
  const steps = openTime(resource, window).flatMap((open) => taken.steps(open));
  const { capacity } = resource;
  const offered = capacity * sum(steps.map(({ startsAt, endsAt }) => endsAt - startsAt));
  const used = sum(
    steps.map(({ startsAt, endsAt, level }) => (endsAt - startsAt) * Math.min(level, capacity)),
  );
  return offered ? used / offered : undefined;
}
