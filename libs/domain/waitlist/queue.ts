/** The queue of waitlist entries on each resource. An entry is in the queue of every resource that it could draw on. */
import type { DecisionContext } from '../decision-context.js';
import { candidatesOf } from '../offering/definition.js';
import type { Offering } from '../offering/offering.js';
import { occupiedBy } from '../offering/on-offer.js';
import { Resource } from '../resource/resource.js';
import { type Interval, overlaps } from '../time.js';
import { entriesOn, type Entry, isWaiting } from './entry.js';

export const waitersFor = (offering: Offering, { id: entryId, place, time, timeZone }: Entry) =>
  offering.draws.flatMap((draw) => {
    const waiter = { entryId, place, ...occupiedBy(offering, draw, timeZone, time) };
    return candidatesOf(draw).map((resourceId) => ({ resourceId, waiter }));
  });

export function joinQueues(context: DecisionContext, offering: Offering, entry: Entry) {
  for (const { resourceId, waiter } of waitersFor(offering, entry)) {
    context.record(Resource, resourceId, { type: 'QueueJoined', data: waiter });
  }
}

/**
 * The waiting entries that bear on these resources within a window, first in line first. What one of
 * them gets depends on those ahead of it, who may be waiting for another resource or an earlier day.
 */
export function competingEntries(
  context: DecisionContext,
  resourceIds: readonly string[],
  window: Interval,
): Entry[] {
  const waiters = resourceIds.flatMap((id) => context.read(Resource, id).queue);
  if (!waiters.some((waiter) => overlaps(waiter, window))) return [];

  const reach = widenThrough(waiters, window);
  const entries = entriesOn(context, resourceIds, (waiter) => overlaps(waiter, reach)).filter(isWaiting);
  const linked = new Set(resourceIds);
  const known = linked.size;
  for (const entry of entries) for (const id of entry.resourceIds) linked.add(id);
  return linked.size > known ? competingEntries(context, [...linked], reach) : entries;
}

/** Widens a window until no interval lies across either of its ends. */
function widenThrough(intervals: Interval[], { startsAt, endsAt }: Interval): Interval {
  for (const each of intervals.toSorted((a, b) => a.startsAt - b.startsAt)) {
    if (each.startsAt < endsAt) endsAt = Math.max(endsAt, each.endsAt);
  }
  for (const each of intervals.toSorted((a, b) => b.endsAt - a.endsAt)) {
    if (each.endsAt > startsAt) startsAt = Math.min(startsAt, each.startsAt);
  }
  return { startsAt, endsAt };
}
