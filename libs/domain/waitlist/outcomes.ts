import type { Booking } from '../booking/booking.js';
import { resourceIdsOf } from '../capacity/claim.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { covers, overlaps } from '../time.js';
import { endEntry, entriesOn, Entry, isWaiting, voidEntry } from './entry.js';
import { renews } from './occupant.js';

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
  for (const entry of entriesOn(ledger, resourceIdsOf(claims), (waiter) => overlaps(waiter, time))) {
    if (!isWaiting(entry) || !entry.stayId || !covers(time, entry.time!.startsAt)) continue;
    const stay = readBooking(ledger, entry.stayId);
    if (stay.customerId === customerId && renews(renewal, stay)) voidEntry(ledger, entry, 'renewed');
  }
}
