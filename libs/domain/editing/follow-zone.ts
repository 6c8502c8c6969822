/** What becomes of listed slots when their resource gets another zone, or their zone other rules. */
import { z } from 'zod';
import type { Principal } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { StoredOffering } from '../offering/offering-events.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { outdatedSlots, timetableOf, timingAsMeant } from '../offering/slot-clock.js';
import { orRefusal, Refusal } from '../refusal.js';
import { Resource } from '../resource/resource.js';
import { from } from '../time.js';
import { recordOffering } from './define-offering.js';
import { countInSlots, type KnownBookings } from './sold-slots.js';

const definitionOf = (offering: Offering) => z.decode(StoredOffering, z.encode(StoredOffering, offering));

/** Listed instants stay, and their repeats keep to the new zone's clock. It is refused if a sold slot would move. */
export function followZone(context: DecisionContext, resourceId: string, offeringId: string) {
  const offering = context.read(Offering, offeringId)!;
  if (offering.timing.type !== 'slots' || offering.resourceIds[0] !== resourceId) return;
  const refusal = orRefusal(() => {
    const timetable = timetableOf(offering.timing, zoneOf(context, offering));
    const moves = timetable.slots.some(
      ({ startsAt, endsAt }) => offering.slots.get(startsAt)?.endsAt !== endsAt,
    );
    const inUse = offering.resourceIds.some((id) =>
      context.read(Resource, id).usage.used.peak(from(context.now)),
    );
    // Bookings from before it had these slots lie across them, and would not be counted in the new ones.
    if (moves && inUse && offering.mayHaveOtherTimes)
      throw new Refusal('capacity_in_use', 'Some of its time is booked or held. Move or cancel those first.');
    recordOffering(context, offeringId, definitionOf(offering), timetable);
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
  recordOffering(context, id, { ...definitionOf(offering), timing }, timetable, { leavingSoldSlots: true });
  countInSlots(context, offering, { ...context.read(Offering, id)!, mayHaveOtherTimes: true }, known);
}
