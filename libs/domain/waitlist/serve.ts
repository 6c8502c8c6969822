/** Moves a queue along. It does whatever the states and the clock call for, so it is safe to run at any time. */
import { expireAll } from '../booking/claiming.js';
import { unusedCartId } from '../booking/place-hold.js';
import { hold } from '../booking/transitions.js';
import { hasLapsed } from '../capacity/usage.js';
import { Customer } from '../customer/customer.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { Offering } from '../offering/offering.js';
import { ALL_TIME } from '../time.js';
import { endEntry, type Entry, isWaiting, recordEntry, voidEntry } from './entry.js';
import { occupantOf, stayAhead } from './occupant.js';
import { rivalsFor } from './queue.js';
import { whyUnservable } from './servable.js';
import { allot, type Allotment, offerDeadline } from './set-aside.js';

export function entryDueAt(entry: Entry): number | null {
  if (!isWaiting(entry)) return null;
  const { expiresAt, occupant, status } = entry;
  if (!occupant) return expiresAt;
  return Math.min(expiresAt, status === 'waiting' ? occupant.invitedFrom : occupant.endsAt);
}

export function serveQueue(ledger: Ledger, resourceIds: readonly string[], newId: () => string): void {
  const waiting = () => rivalsFor(ledger, resourceIds, ALL_TIME);
  for (const entry of waiting()) {
    const unservable = whyUnservable(ledger, entry);
    if (hasLapsed(entry.expiresAt, ledger.now)) endEntry(ledger, entry, { type: 'EntryExpired', data: {} });
    else if (unservable) voidEntry(ledger, entry, unservable);
    else if (entry.occupant) followOccupant(ledger, entry);
  }

  const offers = allot(ledger, waiting()).filter(({ stay }) => !stay);
  // Erasure voids the entries that it finds. This catches any other, and reads only those about to get an offer.
  const erased = offers.filter(
    ({ entry }) => (ledger.read(Customer, entry.customerId).erasedAt ?? 0) > entry.joinedAt,
  );
  for (const { entry } of erased) voidEntry(ledger, entry, 'customer_erased');
  if (erased.length) return serveQueue(ledger, resourceIds, newId);

  expireAll(
    ledger,
    offers.flatMap(({ displaced }) => displaced),
  );
  for (const each of offers) offer(ledger, each, `${unusedCartId(ledger, newId)}-1`);
}

function followOccupant(ledger: Ledger, entry: Entry) {
  const offering = ledger.read(Offering, entry.offeringId)!;
  const stay = stayAhead(ledger, entry, offering);
  if (!stay) return void recordEntry(ledger, entry, { type: 'OccupantLeft', data: {} });

  const occupant = occupantOf(stay, offering);
  if (occupant.endsAt !== entry.occupant!.endsAt || occupant.invitedFrom !== entry.occupant!.invitedFrom) {
    entry = recordEntry(ledger, entry, { type: 'OccupantChanged', data: occupant });
  }
  if (entry.status === 'waiting' && occupant.invitedFrom <= ledger.now) {
    recordEntry(ledger, entry, { type: 'RenewalInvited', data: occupant });
  }
}

function offer(ledger: Ledger, { entry, offering, claims }: Allotment, bookingId: string) {
  const { id: entryId, offeringId, customerId, namedByOwner, time, timeZone, quantity } = entry;
  const { terms } = offering;
  hold(ledger, {
    bookingId,
    offeringId,
    customerId,
    namedByOwner,
    time,
    timeZone,
    quantity,
    claims,
    terms,
    cost: costOf({ terms, time, quantity }),
    expiresAt: offerDeadline(offering, entry, ledger.now),
    entryId,
  });
  recordEntry(ledger, entry, { type: 'EntryOffered', data: { bookingId } });
}
