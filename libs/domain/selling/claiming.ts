import { type Booking, isTentative } from '../booking/booking.js';
import { followHeldMove } from '../booking/held-move.js';
import { dropMove, readBookings } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { type Choice, chooseClaims, type ClaimRequest } from '../offering/choose-claims.js';
import { Offering } from '../offering/offering.js';
import { reachOf, type Supply, supplyOf } from '../offering/on-offer.js';
import { type Claim, recordOn, sameCapacity, spanOf } from '../resource/claim.js';
import { ALL_TIME, type Interval } from '../time.js';
import { type ForCustomer, setAside } from '../waitlist/set-aside.js';
import { expire, recordOnClaims } from './transitions.js';

export type RoomRequest = ClaimRequest & ForCustomer;

export const offeringOf = (context: DecisionContext, { offeringId }: Booking) =>
  context.read(Offering, offeringId)!;

/** What an offering can sell to someone, once the waitlist has been served. */
export function supplyFor(
  context: DecisionContext,
  offering: Offering,
  window: Interval,
  customer: ForCustomer,
  changing?: Booking,
): Supply {
  return context.rehearse((rehearsal) => {
    setAside(rehearsal, offering.resourceIds, reachOf(offering, window), customer);
    if (changing) recordOnClaims(rehearsal, changing, (claim) => ({ type: 'HoldReleased', data: claim }));
    if (changing) followHeldMove(rehearsal, changing.id, changing.heldMove);
    return supplyOf(rehearsal, offering, customer.customerId);
  });
}

/**
 * Every hold, move, offer and late payment gets its capacity here. It returns claims that fit, after expiring the
 * lapsed holds in their way. So nothing depends on the sweeper, or on clocks agreeing: a confirm that comes too
 * late finds its booking expired in the log.
 */
export function findRoom(
  context: DecisionContext,
  offering: Offering,
  claimRequest: RoomRequest,
  changing?: Booking,
): Claim[] {
  const { claims, displaced } = choose(context, offering, claimRequest, changing);
  expireAll(context, displaced);
  return claims;
}

function choose(
  context: DecisionContext,
  offering: Offering,
  claimRequest: RoomRequest,
  changing?: Booking,
): Choice {
  if (!changing) {
    // Serving the waitlist can only take capacity away, so a refusal here is final.
    const supply = supplyOf(context, offering, claimRequest.customerId);
    const choice = chooseClaims(supply, claimRequest);
    if (offering.resourceIds.every((id) => !supply.resources.get(id)!.queue.length)) return choice;
  }
  const supply = supplyFor(context, offering, claimRequest.time ?? ALL_TIME, claimRequest, changing);
  return chooseClaims(supply, { ...claimRequest, current: changing?.claims });
}

/** What lapses of a confirmed booking is only the move that it holds. */
export function expireAll(context: DecisionContext, lapsed: readonly { bookingId: string }[]) {
  if (!lapsed.length) return;
  const ids = new Set(lapsed.map(({ bookingId }) => bookingId));
  for (const booking of readBookings(context, [...ids]))
    (isTentative(booking) ? expire : dropMove)(context, booking);
}

/** Tells each capacity how a booking's claims have changed. */
export function moveClaims(
  context: DecisionContext,
  before: Booking,
  { id: bookingId, claims, expiresAt }: Booking,
) {
  const added = claims.filter((claim) => !before.claims.some((old) => sameCapacity(old, claim)));
  for (const capacity of [...before.claims, ...added]) {
    const [from, to] = [before.claims, claims].map((each) => {
      const claim = each.find((claim) => sameCapacity(claim, capacity));
      return claim ? spanOf(claim) : null;
    });
    if (JSON.stringify(from) === JSON.stringify(to)) continue;
    recordOn(context, capacity, { type: 'HoldMoved', data: { bookingId, from: from!, to: to!, expiresAt } });
  }
}
