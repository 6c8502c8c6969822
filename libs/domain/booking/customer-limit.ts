import type { Claim } from '../capacity/claim.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { limitIdOf } from '../offering/on-offer.js';
import { ALL_TIME } from '../time.js';
import { stands } from './booking.js';
import { moveClaims } from './claiming.js';

/** Bookings claim a customer limit only while there is one, so a new limit must take in the older ones. */
export function countInLimit(ledger: Ledger, bookingId: string) {
  const booking = readBooking(ledger, bookingId);
  if (!stands(booking, ledger.now) || booking.claims.some(({ on }) => on === 'limit')) return;
  const id = limitIdOf(booking.offeringId, booking.customerId);
  const claim: Claim = { on: 'limit', id, ...ALL_TIME, units: booking.quantity };
  const claims = [...booking.claims, claim];
  recordBooking(ledger, { type: 'BookingCountedInLimit', data: { bookingId, claims } });
  moveClaims(ledger, booking, { ...booking, claims });
}
