import { CUSTOMER } from '../access/caller.js';
import { type Claim, recordOn, resourceIdsOf, spanOf } from '../capacity/claim.js';
import { hasLapsed } from '../capacity/usage.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { chooseClaims, type Wish } from '../offering/choose-claims.js';
import { candidatesOf } from '../offering/definition.js';
import { Offering } from '../offering/offering.js';
import { occupiedBy, supplyOf } from '../offering/on-offer.js';
import { orRefusal, Refusal } from '../refusal.js';
import { DAY, HOUR, type Interval, MINUTE, overlaps } from '../time.js';
import { entriesOn, type Entry, isWaiting } from './entry.js';

export interface Asker {
  readonly customerId?: string;
  /** For an entry: only those ahead of it come first. */
  readonly place?: number;
}

export const wishOf = ({ time, quantity, followsOccupant }: Entry): Wish => ({
  caller: CUSTOMER,
  time,
  quantity,
  immediate: followsOccupant,
});

/** All the time that bookings within a window could occupy. */
export const reachOf = (offering: Offering, { startsAt, endsAt }: Interval): Interval => ({
  startsAt: startsAt - offering.bufferBeforeMinutes * MINUTE - DAY,
  endsAt: endsAt + offering.bufferAfterMinutes * MINUTE + DAY,
});

/**
 * Takes, in a rehearsal, what those in line could take now, and returns those claims. Whatever is
 * then decided or listed leaves it to them, even though their offers have not been made yet.
 */
export function setAside(
  rehearsal: Ledger,
  resourceIds: readonly string[],
  window: Interval,
  asker: Asker,
): Claim[] {
  const { now } = rehearsal;
  const waiting = entriesOn(rehearsal, resourceIds, (waiter) => overlaps(waiter, window)).filter(
    (entry) => isWaiting(entry) && !hasLapsed(entry.expiresAt, now) && entry.place !== asker.place,
  );
  const staying = ({ occupant }: Entry) => occupant !== undefined && now < occupant.endsAt;
  const inTurn = [
    ...waiting.filter((entry) => staying(entry) && entry.occupant!.customerId !== asker.customerId),
    ...waiting.filter((entry) => !staying(entry) && entry.place < (asker.place ?? Infinity)),
  ];

  return inTurn.flatMap((entry) => {
    const offering = rehearsal.read(Offering, entry.offeringId);
    if (!offering) return [];
    const claims = staying(entry)
      ? keptForOccupant(rehearsal, offering, entry)
      : whatFits(rehearsal, offering, entry);
    const expiresAt = now + (offering.waitlist?.offerHours ?? 1) * HOUR;
    for (const claim of claims) {
      recordOn(rehearsal, claim, {
        type: 'HoldPlaced',
        data: { bookingId: entry.id, ...spanOf(claim), expiresAt },
      });
    }
    return claims;
  });
}

function whatFits(ledger: Ledger, offering: Offering, entry: Entry): Claim[] {
  const wish = wishOf(entry.occupant ? { ...entry, followsOccupant: true } : entry);
  const choice = orRefusal(() => chooseClaims(supplyOf(ledger, offering, entry.customerId), wish));
  return choice instanceof Refusal ? [] : choice.claims;
}

/** Until the stay ends, the entry's time on that resource is for the occupant alone, whether it fits or not. */
function keptForOccupant(ledger: Ledger, offering: Offering, entry: Entry): Claim[] {
  const occupied = resourceIdsOf(readBooking(ledger, entry.occupant!.bookingId).claims);
  return offering.draws.flatMap((draw): Claim[] => {
    const id = candidatesOf(draw).find((candidate) => occupied.includes(candidate));
    const time = occupiedBy(offering, draw, entry.timeZone, entry.time);
    return id ? [{ on: 'resource', id, ...time, units: draw.units * entry.quantity }] : [];
  });
}
