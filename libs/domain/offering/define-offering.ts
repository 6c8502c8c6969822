import type { Caller } from '../access/caller.js';
import { usageOf } from '../capacity/claim.js';
import type { Ledger } from '../ledger.js';
import { forbidden, invalid } from '../refusal.js';
import { lowerCapacity } from '../resource/manage-resource.js';
import { exists, reachesResource, Resource } from '../resource/resource.js';
import { followOffering } from '../waitlist/follow-offering.js';
import { candidatesOf, type OfferingDefinition } from './definition.js';
import { bookableSlots } from './listed-slots.js';
import { Offering, reachesOffering, zoneOf } from './offering.js';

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
  const slots = timing.type === 'slots' ? bookableSlots(timing, zoneOf(ledger, { resourceIds })) : [];
  const event = { type: 'OfferingDefined', data: { offeringId: id, definition, slots } } as const;
  const offering = Offering.evolve(before, event, ledger.now)!;
  if (before && same(before, offering)) return { created: false, limitIsNew: false };

  if (before) {
    keepSoldSlots(ledger, before, offering);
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
