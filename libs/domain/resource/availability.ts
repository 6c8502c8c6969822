import type { Principal } from '../access/principal.js';
import { openTime } from '../calendar/schedule.js';
import type { Timeline } from '../capacity/timeline.js';
import type { Interval } from '../time.js';
import type { Listing } from './resource-events.js';
import { isBookable, type ResourceDefinition } from './resource.js';

export interface Segment extends Interval {
  readonly available: number;
}

/** Segments that tile the window, with equal neighbours merged. Closed time has nothing available. */
export function availability(
  resource: { definition: ResourceDefinition; status: Listing },
  taken: Timeline,
  window: Interval,
  caller: Principal,
): Segment[] {
  const segments: Segment[] = [];
  const extendTo = (endsAt: number, available: number) => {
    const last = segments.at(-1);
    const startsAt = last?.endsAt ?? window.startsAt;
    if (last?.available === available) segments[segments.length - 1] = { ...last, endsAt };
    else if (startsAt < endsAt) segments.push({ startsAt, endsAt, available });
  };

  for (const open of isBookable(resource, caller) ? openTime(resource.definition, window) : []) {
    extendTo(open.startsAt, 0);
    for (const step of taken.steps(open)) {
      extendTo(step.endsAt, Math.max(0, resource.definition.capacity - step.level));
    }
  }
  extendTo(window.endsAt, 0);
  return segments;
}
