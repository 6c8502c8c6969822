import { ALL_TIME, intersection } from '../time.js';
import { changeMadeBy, type Hold, type HoldEvent, type Occupancy, type Span } from './hold-events.js';
import { Holds } from './holds.js';
import { Timeline } from './timeline.js';

/** How much of one capacity is taken, and when. */
export interface Usage {
  /** Every claim, with the holds that have lapsed but are not yet swept. */
  readonly used: Timeline;
  /** The part that is confirmed and not finished. */
  readonly committed: Timeline;
  /** The part that is held. */
  readonly holds: Holds;
}

/** From the deadline instant on, a hold does not count. */
export const hasLapsed = (expiresAt: number, now: number) => expiresAt <= now;

/**
 * The capacity rule: at no instant may the claims exceed the capacity.
 *
 * Returns the holds that must lapse before `wanted` fits, soonest first. That is none if it fits
 * as things are, and undefined if no amount of waiting would help.
 */
export function holdsInTheWay(usage: Usage, capacity: number, wanted: Span): Hold[] | undefined {
  const allowed = capacity - wanted.units;
  if (usage.used.peak(wanted) <= allowed) return [];
  if (usage.committed.peak(wanted) > allowed) return undefined;

  let { used } = usage;
  let overAt: number | undefined = wanted.startsAt;
  const inTheWay: Hold[] = [];
  for (const hold of usage.holds.soonestFirst(wanted)) {
    if (used.peak(intersection(hold, wanted)) <= allowed) continue;
    inTheWay.push(hold);
    used = used.add(hold, -hold.units);
    // Removing a hold never makes an earlier instant fuller, so the search resumes where it stopped.
    overAt = used.firstAbove(allowed, { startsAt: overAt, endsAt: wanted.endsAt });
    if (overAt === undefined) return inTheWay;
  }
  return undefined;
}

/** What counts against the capacity at `now`. It is right within the window. */
export function counted({ used, holds }: Usage, now: number, window = ALL_TIME): Timeline {
  for (const span of holds.lapsed(window, now)) used = used.add(span, -span.units);
  return used;
}

export const UNUSED: Usage = { used: Timeline.ZERO, committed: Timeline.ZERO, holds: Holds.NONE };

export function evolveUsage(usage: Usage, event: HoldEvent): Usage {
  const { before, after } = changeMadeBy(event);
  if (before) usage = occupy(usage, before, -1);
  return after ? occupy(usage, after, +1) : usage;
}

function occupy({ used, committed, holds }: Usage, claim: Occupancy, sign: 1 | -1): Usage {
  used = used.add(claim, sign * claim.units);
  if (claim.expiresAt !== null) holds = sign > 0 ? holds.with(claim) : holds.without(claim);
  else if (!claim.finished) committed = committed.add(claim, sign * claim.units);
  return { used, committed, holds };
}

export function forgetBefore(usage: Usage, instant: number): Usage {
  return { used: usage.used.forget(instant), committed: usage.committed.forget(instant), holds: usage.holds };
}

export const sizeOfUsage = ({ used, committed, holds }: Usage) => used.size + committed.size + holds.size;

/**
 * How large a snapshot of this is, counted in holds. A step of a timeline is two numbers, so it counts for an
 * eighth.
 */
export const worthOfUsage = ({ used, committed, holds }: Usage) =>
  (used.size + committed.size) / 8 + holds.size;

export const saveUsage = ({ used, committed, holds }: Usage) => ({
  used: used.save(),
  committed: committed.save(),
  holds: holds.toArray(),
});

export type SavedUsage = ReturnType<typeof saveUsage>;

export const restoreUsage = ({ used, committed, holds }: SavedUsage): Usage => ({
  used: Timeline.of(...used),
  committed: Timeline.of(...committed),
  holds: Holds.of(holds),
});
