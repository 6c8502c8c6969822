import { z } from 'zod';
import { may, type Principal } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { candidatesOf, type OfferingDefinition } from '../offering/definition.js';
import { type Purpose, StoredOffering } from '../offering/offering-events.js';
import { generationFor } from '../offering/drawn-resource.js';
import { type LimitScope, limitScopeOf } from '../offering/limit.js';
import { Offering, reachesOffering, zoneOf } from '../offering/offering.js';
import { type Timetable, timetableOf } from '../offering/slot-clock.js';
import { sameTiming } from '../offering/timing.js';
import { forbidden, invalid } from '../refusal.js';
import { reachesResource } from '../resource/reach.js';
import { exists, Resource } from '../resource/resource.js';
import { followOffering } from '../waitlist/follow-offering.js';
import { BookingsNeeded, countInSlots, keepSoldSlots, type KnownBookings } from './sold-slots.js';

interface Circumstances {
  /** The request did not choose the draws anew, so those that it had go on meaning the same resources, even deleted ones. */
  readonly keepsDraws?: boolean;
  /** What `BookingsNeeded` asked for. */
  readonly known?: KnownBookings;
}

export function defineOffering(
  context: DecisionContext,
  caller: Principal,
  id: string,
  definition: OfferingDefinition,
  { keepsDraws, known }: Circumstances = {},
) {
  const before = context.read(Offering, id);
  const resourceIds = definition.draws.flatMap(candidatesOf);
  // A resource that it already has may stay though it is deleted, or nothing else could be edited.
  const usable = resourceIds.filter(
    (resourceId) =>
      (exists(context.read(Resource, resourceId)) || before?.resourceIds.includes(resourceId)) &&
      reachesResource(context, caller, resourceId),
  );
  if (before && !reachesOffering(context, caller, before))
    throw forbidden('An owner can only define their own offerings.');
  requireMayNameGroups(caller, before, definition);
  definition.draws.forEach((draw, index) => {
    const unknown = candidatesOf(draw).find((resourceId) => !usable.includes(resourceId));
    if (unknown)
      throw invalid(
        `draws.${index}.${draw.anyOf ? 'anyOf' : 'resourceId'}`,
        `There is no resource "${unknown}"`,
      );
  });

  const generations = resourceIds.flatMap((resourceId) => {
    const generation =
      keepsDraws && before?.resourceIds.includes(resourceId)
        ? generationFor(before, resourceId)
        : context.read(Resource, resourceId).generation;
    return generation ? { resourceId, generation } : [];
  });
  const { timing } = definition;
  const zone = zoneOf(context, { resourceIds, generations });
  // An edit of something else must not move slots, even if the zone's rules have changed meanwhile.
  const keepsSlots = before && zoneOf(context, before) === zone && sameTiming(before.timing, timing);
  const timetable = keepsSlots
    ? { slots: [...before.slots.values()], offsets: before.offsets }
    : timetableOf(timing, zone);
  const outcome = recordOffering(context, id, definition, timetable, { generations });
  if (before) countInSlots(context, before, context.read(Offering, id)!, known);
  return outcome;
}

/** A quote shows which rule a customer meets. Whoever could name any group could thus find out anyone's groups. */
function requireMayNameGroups(caller: Principal, before: Offering | null, after: OfferingDefinition) {
  const groupsIn = (offering: Pick<OfferingDefinition, 'price'> | null) =>
    offering?.price?.rules?.flatMap(({ group }) => group ?? []) ?? [];
  const added = groupsIn(after).find((group) => !groupsIn(before).includes(group));
  if (added && !may(caller, 'business.manage'))
    throw forbidden(`Only an admin can give an offering its first rate for the group "${added}".`);
}

export const definitionOf = (offering: Offering) =>
  z.decode(StoredOffering, z.encode(StoredOffering, offering));

/**
 * The first step of an edit that brings a customer limit, or changes what it counts: new bookings begin to claim it, while it is still boundless.
 * If this returns a scope, count the older bookings and then make the edit. So no hold meets a limit that has missed some.
 */
export function prepareLimit(
  context: DecisionContext,
  caller: Principal,
  id: string,
  definition: OfferingDefinition,
) {
  const before = context.read(Offering, id);
  const limitScope = limitScopeOf(definition);
  if (!before || !limitScope || limitScope === limitScopeOf(before)) return undefined;
  try {
    // An edit that will be refused prepares nothing.
    context.rehearse((rehearsal) => defineOffering(rehearsal, caller, id, definition));
  } catch (error) {
    if (!(error instanceof BookingsNeeded)) throw error;
  }
  const timetable = { slots: [...before.slots.values()], offsets: before.offsets };
  recordOffering(context, id, definitionOf(before), timetable, { purpose: 'prepare_limit', limitScope });
  return limitScope;
}

/** To `update_slots`, a slot can be taken away from under its bookings, which keep their time. */
export function recordOffering(
  context: DecisionContext,
  id: string,
  definition: OfferingDefinition,
  timetable: Timetable,
  {
    purpose,
    limitScope,
    generations = context.read(Offering, id)?.generations,
  }: { purpose?: Purpose; limitScope?: LimitScope } & Pick<Offering, 'generations'> = {},
) {
  const before = context.read(Offering, id);
  const data = {
    offeringId: id,
    definition,
    ...timetable,
    purpose,
    limitScope,
    generations: generations?.length ? generations : undefined,
  };
  const event = { type: 'OfferingDefined', data } as const;
  const offering = Offering.evolve(before, event, context.now)!;
  if (before && same(before, offering)) return { created: false };

  if (before) {
    const guarded = [...before.slots].filter(
      ([startsAt]) => purpose !== 'update_slots' || offering.slots.has(startsAt),
    );
    keepSoldSlots(context, { ...before, slots: new Map(guarded) }, offering);
    followOffering(context, before, offering);
  }
  context.record(Offering, id, event);
  return { created: !before };
}

const same = (a: Offering, b: Offering) =>
  JSON.stringify([a, [...a.slots.values()]]) === JSON.stringify([b, [...b.slots.values()]]);
