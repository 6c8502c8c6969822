import { isActive } from '../booking/booking.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { limitIdOf } from '../offering/on-offer.js';
import type { Claim } from '../resource/claim.js';
import { ALL_TIME } from '../time.js';
import { moveClaims } from './claiming.js';

/** Bookings claim a customer limit only while there is one, so a new limit must take in the older ones. */
export function countInLimit(context: DecisionContext, bookingId: string) {
  const booking = readBooking(context, bookingId);
  if (!isActive(booking, context.now) || booking.claims.some(({ on }) => on === 'limit')) return;
  const id = limitIdOf(booking.offeringId, booking.customerId);
  const claim: Claim = { on: 'limit', id, ...ALL_TIME, units: booking.quantity };
  const claims = [...booking.claims, claim];
  recordBooking(context, { type: 'BookingCountedInLimit', data: { bookingId, claims } });
  moveClaims(context, booking, { ...booking, claims });
}
