import { isOpenThroughout, type Schedule } from '../calendar/schedule.js';
import type { Interval } from '../time.js';
import type { Offering } from './offering.js';

/** Whether opening hours allow a booking. Of one that is already `running`, the start no longer matters. */
export function isOpenFor({ onlyEndsOpen }: Offering, schedule: Schedule, time: Interval, running = false) {
  if (!onlyEndsOpen) return isOpenThroughout(schedule, time);
  const isOpenAt = (instant: number) =>
    isOpenThroughout(schedule, { startsAt: instant, endsAt: instant + 1 });
  // What is lent can come back just as the desk closes, or just as it opens.
  return (running || isOpenAt(time.startsAt)) && (isOpenAt(time.endsAt - 1) || isOpenAt(time.endsAt));
}
