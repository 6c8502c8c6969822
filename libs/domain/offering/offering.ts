import { type Principal, scopeOf } from '../access/principal.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { notFound } from '../refusal.js';
import { reachesResource } from '../resource/reach.js';
import type { EventOf } from '../values.js';
import { candidatesOf, type OfferingDefinition } from './definition.js';
import { drawnResource } from './drawn-resource.js';
import { LimitScope, limitScopeOf } from './limit.js';
import type { Slot } from './listed-slots.js';
import { type OFFERING_EVENTS, Terms } from './offering-events.js';
import type { Timetable } from './slot-clock.js';

export interface Offering extends OfferingDefinition {
  readonly id: string;
  /** By start, in order. */
  readonly slots: ReadonlyMap<number, Slot>;
  readonly offsets?: Timetable['offsets'];
  readonly terms: Terms;
  readonly resourceIds: readonly string[];
  /** For each of its resources that reuses a deleted one's id, which generation of that id it draws on. */
  readonly generations?: { resourceId: string; generation: number }[];
  /** It has had another timing, or a longer slot, so a booking's time need not be that of a slot. */
  readonly mayHaveOtherTimes: boolean;
  /** The customer limits that its bookings claim. That begins before a limit is set, so that the limit misses none. */
  readonly limitScopes: readonly LimitScope[];
}

export const Offering: StreamType<Offering | null, EventOf<typeof OFFERING_EVENTS>> = {
  category: 'offering',
  initial: null,
  evolve: (
    before,
    { data: { offeringId, definition, slots, offsets, generations, purpose, limitScope = 'total' } },
  ) => ({
    ...definition,
    id: offeringId,
    slots: new Map(slots.map((slot) => [slot.startsAt, slot])),
    offsets,
    terms: Terms.parse(definition),
    resourceIds: definition.draws.flatMap(candidatesOf),
    generations,
    limitScopes: limitScopesAfter(before, definition, purpose === 'prepare_limit' ? limitScope : undefined),
    mayHaveOtherTimes:
      before?.mayHaveOtherTimes ||
      purpose === 'update_slots' ||
      definition.timing.type !== 'slots' ||
      slots.some(({ startsAt, endsAt }) => endsAt < (before?.slots.get(startsAt)?.endsAt ?? 0)),
  }),
  size: (offering) => offering?.slots.size ?? 0,
};

/** An edit that comes between the preparing and the setting of a limit must not stop the count. */
function limitScopesAfter(before: Offering | null, definition: OfferingDefinition, prepared?: LimitScope) {
  const awaited = before?.limitScopes.filter((scope) => scope !== limitScopeOf(before)) ?? [];
  const scopes = [limitScopeOf(definition), prepared, ...awaited];
  return LimitScope.options.filter((scope) => scopes.includes(scope));
}

/** An owner reaches an offering that draws on nothing but their own resources, and a limited desk one that draws on any of its own. */
export const reachesOffering = (context: DecisionContext, caller: Principal, { resourceIds }: Offering) =>
  resourceIds[scopeOf(caller).kind === 'resources' ? 'some' : 'every']((id) =>
    reachesResource(context, caller, id),
  );

export function offeringFor(context: DecisionContext, caller: Principal, id: string): Offering {
  const offering = context.read(Offering, id);
  if (!offering || !reachesOffering(context, caller, offering)) throw notFound('offering', id);
  return offering;
}

export const zoneOf = (context: DecisionContext, offering: Pick<Offering, 'resourceIds' | 'generations'>) =>
  drawnResource(context, offering, offering.resourceIds[0]!).definition?.timeZone ?? 'UTC';
