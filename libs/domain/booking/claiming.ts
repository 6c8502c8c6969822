import { type Claim, recordOn, sameCapacity, spanOf } from '../capacity/claim.js';
import { cartOf, readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { type Choice, chooseClaims, type Wish } from '../offering/choose-claims.js';
import { Offering } from '../offering/offering.js';
import { type Supply, supplyOf } from '../offering/on-offer.js';
import { ALL_TIME, type Interval } from '../time.js';
import { type Asker, reachOf, setAside } from '../waitlist/set-aside.js';
import type { Booking } from './booking.js';
import { expire, recordOnClaims } from './transitions.js';

export const offeringOf = (ledger: Ledger, { offeringId }: Booking) => ledger.read(Offering, offeringId)!;

/** What an offering can sell to someone, once the waitlist has been served. */
export function supplyFor(
  ledger: Ledger,
  offering: Offering,
  window: Interval,
  asker: Asker,
  changing?: Booking,
): Supply {
  return ledger.rehearse((rehearsal) => {
    setAside(rehearsal, offering.resourceIds, reachOf(offering, window), asker);
    if (changing) recordOnClaims(rehearsal, changing, (claim) => ({ type: 'HoldReleased', data: claim }));
    return supplyOf(rehearsal, offering, asker.customerId);
  });
}

/**
 * The one way to capacity, for every hold, move, offer and late payment. Returns claims that fit,
 * after expiring the lapsed holds in their way. Nothing then depends on the sweeper, or on clocks
 * agreeing: a confirm that comes too late finds its booking expired in the log.
 */
export function findRoom(
  ledger: Ledger,
  offering: Offering,
  wish: Wish & Asker,
  changing?: Booking,
): Claim[] {
  const { claims, displaced } = choose(ledger, offering, wish, changing);
  expireAll(ledger, displaced);
  return claims;
}

function choose(ledger: Ledger, offering: Offering, wish: Wish & Asker, changing?: Booking): Choice {
  if (!changing) {
    // Serving the waitlist can only take capacity away, so a refusal here is final.
    const supply = supplyOf(ledger, offering, wish.customerId);
    const choice = chooseClaims(supply, wish);
    if (offering.resourceIds.every((id) => !supply.resources.get(id)!.queue.length)) return choice;
  }
  const supply = supplyFor(ledger, offering, wish.time ?? ALL_TIME, wish, changing);
  return chooseClaims(supply, { ...wish, current: changing?.claims });
}

export function expireAll(ledger: Ledger, lapsed: readonly { bookingId: string }[]) {
  if (!lapsed.length) return;
  const ids = new Set(lapsed.map(({ bookingId }) => bookingId));
  // Asking for every cart first lets those that are not at hand load together.
  for (const id of ids) cartOf(ledger, id);
  for (const id of ids) expire(ledger, readBooking(ledger, id));
}

/** Tells each capacity how a booking's claims have changed. */
export function moveClaims(ledger: Ledger, before: Booking, { id: bookingId, claims, expiresAt }: Booking) {
  const added = claims.filter((claim) => !before.claims.some((old) => sameCapacity(old, claim)));
  for (const capacity of [...before.claims, ...added]) {
    const [from, to] = [before.claims, claims].map((each) => {
      const claim = each.find((claim) => sameCapacity(claim, capacity));
      return claim ? spanOf(claim) : null;
    });
    if (JSON.stringify(from) === JSON.stringify(to)) continue;
    recordOn(ledger, capacity, { type: 'HoldMoved', data: { bookingId, from: from!, to: to!, expiresAt } });
  }
}
