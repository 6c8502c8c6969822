import type { Caller } from '../access/caller.js';
import { usageOf } from '../capacity/claim.js';
import type { Ledger } from '../ledger.js';
import { forbidden, invalid } from '../refusal.js';
import { lowerCapacity } from '../resource/manage-resource.js';
import { exists, reachesResource, Resource } from '../resource/resource.js';
import { followOffering } from '../waitlist/follow-offering.js';
import { candidatesOf, type OfferingDefinition } from './definition.js';
import { Offering, reachesOffering, zoneOf } from './offering.js';
import { type Timetable, timetableOf } from './slot-clock.js';
import { sameTiming } from './timing.js';

export function defineOffering(ledger: Ledger, caller: Caller, id: string, definition: OfferingDefinition) {
  const before = ledger.read(Offering, id);
  const resourceIds = definition.draws.flatMap(candidatesOf);
  const usable = resourceIds.filter(
    (resourceId) => exists(ledger.read(Resource, resourceId)) && reachesResource(ledger, caller, resourceId),
  );
  if (before && !reachesOffering(ledger, caller, before))
    throw forbidden('An owner can only define their own offerings.');
  definition.draws.forEach((draw, index) => {
    const unknown = candidatesOf(draw).find((resourceId) => !usable.includes(resourceId));
    if (unknown)
      throw invalid(
        `draws.${index}.${draw.anyOf ? 'anyOf' : 'resourceId'}`,
        `There is no resource "${unknown}"`,
      );
  });

  const { timing } = definition;
  const zone = zoneOf(ledger, { resourceIds });
  // An edit of something else must not move slots, even if the zone's rules have changed meanwhile.
  const keepsSlots = before && zoneOf(ledger, before) === zone && sameTiming(before.timing, timing);
  const timetable = keepsSlots
    ? { slots: [...before.slots.values()], offsets: before.offsets }
    : timetableOf(timing, zone);
  return recordOffering(ledger, id, definition, timetable);
}

/** With `leavingSoldSlots`, a slot can be taken away from under its bookings, which keep their time. */
export function recordOffering(
  ledger: Ledger,
  id: string,
  definition: OfferingDefinition,
  timetable: Timetable,
  { leavingSoldSlots = false } = {},
) {
  const before = ledger.read(Offering, id);
  const event = { type: 'OfferingDefined', data: { offeringId: id, definition, ...timetable } } as const;
  const offering = Offering.evolve(before, event, ledger.now)!;
  if (before && same(before, offering)) return { created: false, limitIsNew: false };

  if (before) {
    const guarded = [...before.slots].filter(
      ([startsAt]) => !leavingSoldSlots || offering.slots.has(startsAt),
    );
    keepSoldSlots(ledger, { ...before, slots: new Map(guarded) }, offering);
    followOffering(ledger, before, offering);
  }
  ledger.record(Offering, id, event);
  return { created: !before, limitIsNew: before !== null && !hasLimit(before) && hasLimit(offering) };
}

const hasLimit = ({ perCustomerLimit }: Offering) => perCustomerLimit > 0;

const same = (a: Offering, b: Offering) =>
  JSON.stringify([a, [...a.slots.values()]]) === JSON.stringify([b, [...b.slots.values()]]);

/** A slot that is taken away has a capacity of 0. */
function keepSoldSlots(ledger: Ledger, before: Offering, after: Offering) {
  const pool = { on: 'slots', id: before.id } as const;
  for (const { startsAt, endsAt } of before.slots.values()) {
    const capacity = after.slots.has(startsAt) ? after.slots.get(startsAt)!.capacity : 0;
    if (capacity === undefined || endsAt <= ledger.now) continue;
    if (usageOf(ledger, pool).used.levelAt(startsAt) > capacity) {
      lowerCapacity(ledger, pool, capacity, { startsAt, endsAt: startsAt + 1 });
    }
  }
}
