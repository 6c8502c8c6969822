import type { Booking } from '../booking/booking.js';
import { readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { resourceIdsOf } from '../resource/claim.js';
import { covers, overlaps } from '../time.js';
import { endEntry, entriesOn, Entry, isWaiting, voidEntry } from './entry.js';
import { renews } from './occupant.js';

/** Ends the entry to which a hold was offered, now that the hold's fate is known. */
export function closeOffer(context: DecisionContext, { entryId, status }: Booking) {
  const entry = entryId && context.read(Entry, entryId);
  if (!entry || entry.status !== 'offered') return;
  if (status === 'cancelled') voidEntry(context, entry, 'declined');
  else endEntry(context, entry, { type: status === 'expired' ? 'EntryExpired' : 'EntryPromoted', data: {} });
}

/** An occupant's renewal that reaches into an entry's time voids that entry. */
export function voidRenewedOver(context: DecisionContext, renewal: Booking) {
  const { time, claims, customerId } = renewal;
  if (!time) return;
  for (const entry of entriesOn(context, resourceIdsOf(claims), (waiter) => overlaps(waiter, time))) {
    if (!isWaiting(entry) || !entry.stayId || !covers(time, entry.time!.startsAt)) continue;
    const stay = readBooking(context, entry.stayId);
    if (stay.customerId === customerId && renews(renewal, stay)) voidEntry(context, entry, 'renewed');
  }
}
