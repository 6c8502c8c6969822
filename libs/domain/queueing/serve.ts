/** Moves a queue along. It does whatever the states and the clock call for, so it is safe to run at any time. */
import { hasLapsed } from '../capacity/usage.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { expireAll } from '../selling/claiming.js';
import { unusedCartId } from '../selling/place-hold.js';
import { hold } from '../selling/transitions.js';
import { ALL_TIME } from '../time.js';
import { endEntry, type Entry, isWaiting, recordEntry, voidEntry } from '../waitlist/entry.js';
import { occupantOf, stayAhead } from '../waitlist/occupant.js';
import { offerTo } from '../waitlist/offer-price.js';
import { competingEntries } from '../waitlist/queue.js';
import { whyUnservable } from '../waitlist/servable.js';
import { allot, type Allotment, offerDeadline } from '../waitlist/set-aside.js';

export function entryDueAt(entry: Entry): number | null {
  if (!isWaiting(entry)) return null;
  const { expiresAt, occupant, status } = entry;
  if (!occupant) return expiresAt;
  return Math.min(expiresAt, status === 'waiting' ? occupant.invitedFrom : occupant.endsAt);
}

export function serveQueue(
  context: DecisionContext,
  resourceIds: readonly string[],
  newId: () => string,
): void {
  const waiting = () => competingEntries(context, resourceIds, ALL_TIME);
  for (const entry of waiting()) {
    const unservable = whyUnservable(context, entry);
    if (hasLapsed(entry.expiresAt, context.now)) endEntry(context, entry, { type: 'EntryExpired', data: {} });
    else if (unservable) voidEntry(context, entry, unservable);
    else if (entry.occupant) followOccupant(context, entry);
  }

  const offers = allot(context, waiting()).filter(({ stay }) => !stay);
  // Erasure voids the entries that it finds. This catches any other, and reads only those about to get an offer.
  const erased = offers.filter(
    ({ entry }) => (context.read(Customer, entry.customerId).erasedAt ?? 0) > entry.joinedAt,
  );
  for (const { entry } of erased) voidEntry(context, entry, 'customer_erased');
  if (erased.length) return serveQueue(context, resourceIds, newId);

  expireAll(
    context,
    offers.flatMap(({ displaced }) => displaced),
  );
  for (const each of offers) offer(context, each, `${unusedCartId(context, newId)}-1`);
}

function followOccupant(context: DecisionContext, entry: Entry) {
  const offering = context.read(Offering, entry.offeringId)!;
  const stay = stayAhead(context, entry, offering);
  if (!stay) return void recordEntry(context, entry, { type: 'OccupantLeft', data: {} });

  const occupant = occupantOf(stay, offering);
  if (occupant.endsAt !== entry.occupant!.endsAt || occupant.invitedFrom !== entry.occupant!.invitedFrom) {
    entry = recordEntry(context, entry, { type: 'OccupantChanged', data: occupant });
  }
  if (entry.status === 'waiting' && occupant.invitedFrom <= context.now) {
    recordEntry(context, entry, { type: 'RenewalInvited', data: occupant });
  }
}

function offer(context: DecisionContext, { entry, offering, claims }: Allotment, bookingId: string) {
  const { id: entryId, offeringId, customerId, namedByOwner } = entry;
  hold(context, {
    bookingId,
    offeringId,
    customerId,
    namedByOwner,
    ...offerTo(context, offering, entry),
    claims,
    terms: offering.terms,
    expiresAt: offerDeadline(offering, entry, context.now),
    entryId,
  });
  recordEntry(context, entry, { type: 'EntryOffered', data: { bookingId } });
}
