/** What becomes of listed slots when their resource gets another zone, or their zone other rules. */
import type { Principal } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { drawnResource } from '../offering/drawn-resource.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { outdatedSlots, timetableOf, timingAsMeant } from '../offering/slot-clock.js';
import { orRefusal, Refusal } from '../refusal.js';
import { exists } from '../resource/resource.js';
import { definitionOf, recordOffering } from './define-offering.js';
import { countInSlots, type KnownBookings } from './sold-slots.js';

/** Listed instants stay, and their repeats keep to the new zone's clock. It is refused if a sold slot would move. */
export function followZone(
  context: DecisionContext,
  resourceId: string,
  offeringId: string,
  known?: KnownBookings,
) {
  const offering = context.read(Offering, offeringId)!;
  if (offering.timing.type !== 'slots' || offering.resourceIds[0] !== resourceId) return;
  if (!exists(drawnResource(context, offering, resourceId))) return;
  const refusal = orRefusal(() => {
    const timetable = timetableOf(offering.timing, zoneOf(context, offering));
    recordOffering(context, offeringId, definitionOf(offering), timetable);
    countInSlots(context, offering, context.read(Offering, offeringId)!, known);
  });
  if (!(refusal instanceof Refusal)) return;
  const message = `The slots of ${offering.name} cannot follow the new time zone. ${refusal.message}`;
  throw new Refusal('capacity_in_use', message, { ...refusal.details, offeringId });
}

/**
 * Settles slots that were worked out under rules that have since changed. They go back to the times on
 * the clock that were meant, or are kept as they are. Bookings keep their instants either way,
 * and take a place in any slot that they then overlap.
 */
export function settleOutdatedSlots(
  context: DecisionContext,
  caller: Principal,
  id: string,
  { how, known }: { how: 'update' | 'keep'; known?: KnownBookings },
) {
  const offering = offeringFor(context, caller, id);
  const zone = zoneOf(context, offering);
  if (!outdatedSlots(offering, zone, context.now).length) return;
  const timing = how === 'update' ? timingAsMeant(offering, zone) : offering.timing;
  const timetable = timetableOf(timing, zone, how === 'keep' ? [...offering.slots.values()] : undefined);
  recordOffering(context, id, { ...definitionOf(offering), timing }, timetable, {
    purpose: how === 'update' ? 'update_slots' : undefined,
  });
  countInSlots(context, offering, context.read(Offering, id)!, known);
}
