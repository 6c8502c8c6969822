/** What becomes of listed slots when their resource gets another zone, or their zone other rules. */
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import type { Ledger } from '../ledger.js';
import { orRefusal, Refusal } from '../refusal.js';
import { recordOffering } from './define-offering.js';
import { StoredOffering } from './offering-events.js';
import { Offering, offeringFor, zoneOf } from './offering.js';
import { outdatedSlots, timetableOf, timingAsMeant } from './slot-clock.js';

const definitionOf = (offering: Offering) => z.decode(StoredOffering, z.encode(StoredOffering, offering));

/** Listed instants stay, and their repeats keep to the new zone's clock. It is refused if a sold slot would move. */
export function followZone(ledger: Ledger, resourceId: string, offeringId: string) {
  const offering = ledger.read(Offering, offeringId)!;
  if (offering.timing.type !== 'slots' || offering.resourceIds[0] !== resourceId) return;
  const refusal = orRefusal(() =>
    recordOffering(
      ledger,
      offeringId,
      definitionOf(offering),
      timetableOf(offering.timing, zoneOf(ledger, offering)),
    ),
  );
  if (!(refusal instanceof Refusal)) return;
  const advice = refusal.code === 'capacity_in_use' ? '' : ' Edit its slots first.';
  const message = `The slots of ${offering.name} cannot follow the new time zone. ${refusal.message}${advice}`;
  throw new Refusal('capacity_in_use', message, { ...refusal.details, offeringId });
}

/**
 * Settles slots that were worked out under rules that have since changed. They go back to the times on
 * the clock that were meant, or are kept as they are. Bookings keep their instants either way.
 */
export function settleOutdatedSlots(ledger: Ledger, caller: Caller, id: string, how: 'update' | 'keep') {
  const offering = offeringFor(ledger, caller, id);
  const zone = zoneOf(ledger, offering);
  if (!outdatedSlots(offering, zone, ledger.now).length) return;
  const timing = how === 'update' ? timingAsMeant(offering, zone) : offering.timing;
  const timetable = timetableOf(timing, zone, how === 'keep' ? [...offering.slots.values()] : undefined);
  recordOffering(ledger, id, { ...definitionOf(offering), timing }, timetable, { leavingSoldSlots: true });
}
