import { type Booking, isActive } from '../booking/booking.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { limitIdOf, type LimitScope, limitTimeOf } from '../offering/limit.js';
import { zoneOf } from '../offering/offering.js';
import type { Claim } from '../resource/claim.js';
import { moveClaims, offeringOf } from './claiming.js';

/** A booking that is over has no bearing on what is still to come, and stock has no start or day. */
export function isUncounted(booking: Booking, scope: LimitScope, now: number) {
  const { offeringId, customerId, claims, time } = booking;
  if (!isActive(booking, now) || (scope !== 'total' && !time)) return false;
  if (scope === 'upcoming' && time!.endsAt <= now) return false;
  return !claims.some(({ on, id }) => on === 'limit' && id === limitIdOf(offeringId, customerId, scope));
}

/** Bookings claim a customer limit only while there is one, so a new limit must take in the older ones. */
export function countInLimit(context: DecisionContext, bookingId: string, scope: LimitScope) {
  const booking = readBooking(context, bookingId);
  const offering = offeringOf(context, booking);
  if (!offering.limitScopes.includes(scope) || !isUncounted(booking, scope, context.now)) return;
  const claim: Claim = {
    on: 'limit',
    id: limitIdOf(offering.id, booking.customerId, scope),
    ...limitTimeOf(scope, booking.time, zoneOf(context, offering)),
    units: booking.quantity,
  };
  const claims = [...booking.claims, claim];
  recordBooking(context, { type: 'BookingCountedInLimit', data: { bookingId, claims } });
  moveClaims(context, booking, { ...booking, claims });
}
