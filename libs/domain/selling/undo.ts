/** Takes back the last start, no-show or completion. Money that was refunded with it stays refunded. */
import { guardAmendment } from '../booking/amendments.js';
import type { Booking } from '../booking/booking.js';
import { hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { orRefusal, Refusal } from '../refusal.js';
import { type Claim, recordOn, sameCapacity, spanOf, usageOf } from '../resource/claim.js';
import { exists, ofGeneration, REMEMBERED_PAST_MS, Resource } from '../resource/resource.js';
import type { BookingDecision } from './actions.js';
import { expireAll, offeringOf } from './claiming.js';

export const undoStep: BookingDecision = (context, caller, bookingId) => {
  const booking = bookingFor(context, caller, bookingId);
  guardAmendment('undo', booking, caller, context.now);
  const { beforeFinish: before, endedEarly } = booking;
  if (!before) {
    const data = { bookingId, step: 'start', status: 'confirmed' } as const;
    return recordBooking(context, { type: 'BookingStepUndone', data });
  }

  const claims = claimsTakenBack(context, booking);
  const step = booking.status === 'no_show' ? 'no_show' : 'completion';
  const undone = recordBooking(context, {
    type: 'BookingStepUndone',
    data: { bookingId, step, status: before.status, claims, time: endedEarly ? before.time : undefined },
  });
  booking.claims.forEach((kept, index) => {
    const data = { bookingId, from: spanOf(kept), to: spanOf(claims[index]!) };
    if (wholeOf(booking, kept)) recordOn(context, kept, { type: 'HoldReopened', data });
  });
  return undone;
};

/** Whether someone else now has time that the booking gave up when it finished. */
export const hasLostItsTime = (context: DecisionContext, booking: Booking) =>
  booking.beforeFinish !== undefined &&
  orRefusal(() => context.rehearse((rehearsal) => claimsTakenBack(rehearsal, booking))) instanceof Refusal;

/** A claim as it was before the booking finished. One that was made since has no such form. */
const wholeOf = ({ beforeFinish }: Booking, claim: Claim) =>
  beforeFinish!.claims.find((each) => sameCapacity(each, claim));

const claimsTakenBack = (context: DecisionContext, booking: Booking) =>
  booking.claims.map((kept) => takenBack(context, booking, kept, wholeOf(booking, kept) ?? kept));

/** The claim that a booking has again, if what it gave up is still free. */
function takenBack(context: DecisionContext, booking: Booking, kept: Claim, whole: Claim): Claim {
  const { now } = context;
  // The booking was within its customer's limit, and a mistake by staff does not change that.
  if (kept.on === 'limit') return whole;
  // A resource forgets who used it long ago, so such time can be neither checked nor claimed.
  const isForgotten = kept.on === 'resource' && kept.endsAt < now - REMEMBERED_PAST_MS;
  if (kept.endsAt === whole.endsAt || (isForgotten && whole.endsAt <= now)) return kept;
  const givenUp = { ...whole, startsAt: isForgotten ? now : kept.endsAt };

  const { name, parts } = capacitiesUnder(context, booking, givenUp);
  for (const { capacity, ...wanted } of parts) {
    const inTheWay = holdsInTheWay(usageOf(context, whole), capacity, wanted);
    if (!inTheWay?.every(({ expiresAt }) => hasLapsed(expiresAt, now))) {
      throw new Refusal(
        'slot_taken',
        `The time that the booking gave up on "${name}" is no longer free. Move or cancel what has it now, or make a new booking.`,
        whole.on === 'resource' ? { resourceId: whole.id, resourceName: name } : {},
      );
    }
    expireAll(context, inTheWay);
  }
  return isForgotten ? givenUp : whole;
}

function capacitiesUnder(context: DecisionContext, booking: Booking, claim: Claim) {
  if (claim.on === 'resource') {
    const resource = ofGeneration(context.read(Resource, claim.id), claim.generation);
    const capacity = exists(resource) ? resource.definition.capacity : 0;
    return { name: resource.definition!.name, parts: [{ ...claim, capacity }] };
  }
  const { name, slots } = offeringOf(context, booking);
  const parts = [...slots.values()]
    .filter(({ startsAt }) => claim.startsAt <= startsAt && startsAt < claim.endsAt)
    .map(({ startsAt, capacity = Infinity }) => ({ ...claim, startsAt, endsAt: startsAt + 1, capacity }));
  // A slot that is no longer listed has no places.
  return { name, parts: slots.has(claim.startsAt) ? parts : [{ ...claim, capacity: 0 }] };
}
