import type { Caller } from '../access/caller.js';
import type { Ledger, StreamType } from '../ledger.js';
import { notFound } from '../refusal.js';
import { reachesResource, Resource } from '../resource/resource.js';
import type { EventOf } from '../values.js';
import { candidatesOf, type OfferingDefinition } from './definition.js';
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
}

export const Offering: StreamType<Offering | null, EventOf<typeof OFFERING_EVENTS>> = {
  category: 'offering',
  initial: null,
  evolve: (_, { data: { offeringId, definition, slots, offsets } }) => ({
    ...definition,
    id: offeringId,
    slots: new Map(slots.map((slot) => [slot.startsAt, slot])),
    offsets,
    terms: Object.fromEntries(Object.entries(definition).filter(([field]) => field in Terms.shape)),
    resourceIds: definition.draws.flatMap(candidatesOf),
  }),
  size: (offering) => offering?.slots.size ?? 0,
};

/** An owner reaches an offering that draws on nothing but their own resources. */
export const reachesOffering = (ledger: Ledger, caller: Caller, { resourceIds }: Offering) =>
  resourceIds.every((id) => reachesResource(ledger, caller, id));

export function offeringFor(ledger: Ledger, caller: Caller, id: string): Offering {
  const offering = ledger.read(Offering, id);
  if (!offering || !reachesOffering(ledger, caller, offering)) throw notFound('offering', id);
  return offering;
}

export const zoneOf = (ledger: Ledger, { resourceIds }: Pick<Offering, 'resourceIds'>) =>
  ledger.read(Resource, resourceIds[0]!).definition?.timeZone ?? 'UTC';
