import type { Booking } from '../booking/booking.js';
import { resourceIdsOf } from '../capacity/claim.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { covers, DAY } from '../time.js';
import { endEntry, entriesOn, Entry, isWaiting, voidEntry } from './entry.js';

/** Ends the entry to which a hold was offered, now that the hold's fate is known. */
export function closeOffer(ledger: Ledger, { entryId, status }: Booking) {
  const entry = entryId && ledger.read(Entry, entryId);
  if (!entry || entry.status !== 'offered') return;
  if (status === 'cancelled') voidEntry(ledger, entry, 'declined');
  else endEntry(ledger, entry, { type: status === 'expired' ? 'EntryExpired' : 'EntryPromoted', data: {} });
}

/** An occupant's renewal that reaches into an entry's time voids that entry. */
export function voidRenewedOver(ledger: Ledger, renewal: Booking) {
  const { time, claims, customerId } = renewal;
  if (!time) return;
  for (const entry of entriesOn(ledger, resourceIdsOf(claims), (waiter) => waiter.startsAt < time.endsAt)) {
    if (!isWaiting(entry) || entry.occupant?.customerId !== customerId) continue;
    const stay = readBooking(ledger, entry.occupant.bookingId);
    if (covers(time, entry.time!.startsAt) && (renewal.id === stay.id || adjoins(stay, renewal))) {
      voidEntry(ledger, entry, 'renewed');
    }
  }
}

/** Nights adjoin across the hours from check-out to check-in. Other bookings adjoin where their buffers meet. */
function adjoins(stay: Booking, next: Booking) {
  if (next.time!.nights) return next.time!.startsAt - stay.time!.endsAt < DAY / 2;
  return stay.claims.some((ours) =>
    next.claims.some(({ id, startsAt }) => id === ours.id && startsAt === ours.endsAt),
  );
}
