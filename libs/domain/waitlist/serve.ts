/** Moves a queue along. It does whatever the states and the clock call for, so it is safe to run at any time. */
import { isCommitted } from '../booking/booking.js';
import { findRoom } from '../booking/claiming.js';
import { unusedCartId } from '../booking/place-hold.js';
import { hold } from '../booking/transitions.js';
import { hasLapsed } from '../capacity/usage.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { Offering } from '../offering/offering.js';
import { orRefusal, Refusal } from '../refusal.js';
import { HOUR } from '../time.js';
import { endEntry, entriesOn, Entry, isWaiting, recordEntry } from './entry.js';
import { occupantOf } from './join.js';
import { wishOf } from './set-aside.js';

export function entryDueAt(entry: Entry): number | null {
  if (!isWaiting(entry)) return null;
  const { expiresAt, occupant, status } = entry;
  if (!occupant) return expiresAt;
  return Math.min(expiresAt, status === 'waiting' ? occupant.invitedFrom : occupant.endsAt);
}

export function serveQueue(ledger: Ledger, resourceIds: readonly string[], newId: () => string) {
  const waiting = () => entriesOn(ledger, resourceIds).filter(isWaiting);
  const offeringOf = ({ offeringId }: Entry) => ledger.read(Offering, offeringId)!;

  for (const entry of waiting()) {
    if (hasLapsed(entry.expiresAt, ledger.now)) endEntry(ledger, entry, { type: 'EntryExpired', data: {} });
    else if (entry.occupant) followOccupant(ledger, entry, offeringOf(entry));
  }
  for (const entry of waiting()) {
    if (!entry.occupant) offerIfItFits(ledger, entry, offeringOf(entry), newId);
  }
}

function followOccupant(ledger: Ledger, entry: Entry, offering: Offering) {
  const stay = readBooking(ledger, entry.occupant!.bookingId);
  const occupant = occupantOf(stay, offering);
  if (!isCommitted(stay) || occupant.endsAt <= ledger.now) {
    recordEntry(ledger, entry, { type: 'OccupantLeft', data: {} });
    return;
  }
  if (JSON.stringify(occupant) !== JSON.stringify(entry.occupant)) {
    recordEntry(ledger, entry, { type: 'OccupantChanged', data: occupant });
  }
  if (entry.status === 'waiting' && occupant.invitedFrom <= ledger.now) {
    recordEntry(ledger, entry, { type: 'RenewalInvited', data: occupant });
  }
}

function offerIfItFits(ledger: Ledger, entry: Entry, offering: Offering, newId: () => string) {
  const { id: entryId, offeringId, customerId, time, timeZone, quantity, place } = entry;
  const { terms, waitlist, salesWindow } = offering;
  const sale = orRefusal(() => ({
    cost: costOf({ terms, time, quantity }),
    claims: findRoom(ledger, offering, { ...wishOf(entry), customerId, place }),
  }));
  if (sale instanceof Refusal) return;

  const bookingId = `${unusedCartId(ledger, newId)}-1`;
  const expiresAt = Math.min(ledger.now + waitlist!.offerHours * HOUR, salesWindow?.closesAt ?? Infinity);
  hold(ledger, {
    bookingId,
    offeringId,
    customerId,
    time,
    timeZone,
    quantity,
    terms,
    ...sale,
    expiresAt,
    entryId,
  });
  recordEntry(ledger, entry, { type: 'EntryOffered', data: { bookingId } });
}
