/** Who in line gets what. Holds, availability and the offers themselves all follow this one plan. */
import { CUSTOMER } from '../access/caller.js';
import type { Booking } from '../booking/booking.js';
import { type Claim, recordOn, spanOf } from '../capacity/claim.js';
import { hasLapsed } from '../capacity/usage.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { type Choice, chooseClaims } from '../offering/choose-claims.js';
import { candidatesOf } from '../offering/definition.js';
import { Offering } from '../offering/offering.js';
import { occupiedBy, saleEndsAt, supplyOf } from '../offering/on-offer.js';
import { orRefusal, Refusal } from '../refusal.js';
import { ALL_TIME, DAY, HOUR, type Interval, MINUTE } from '../time.js';
import type { Entry } from './entry.js';
import { placesOf, stayAhead } from './occupant.js';
import { rivalsFor } from './queue.js';

export interface Asker {
  readonly customerId?: string;
}

export interface Allotment extends Choice {
  readonly entry: Entry;
  readonly offering: Offering;
  /** While this stay lasts, the claims are kept for its occupant and are not offered. */
  readonly stay?: Booking;
}

/** All the time that bookings within a window could occupy. */
export function reachOf(offering: Offering, { startsAt, endsAt }: Interval): Interval {
  const { timing, draws, bufferBeforeMinutes, bufferAfterMinutes } = offering;
  if (timing.type === 'stock' || draws.some(({ per }) => per === 'stock')) return ALL_TIME;
  // A draw may take a whole local day, which a clock change makes longer than 24 hours.
  const widening = draws.some(({ per }) => per) ? 2 * DAY : 0;
  return {
    startsAt: startsAt - bufferBeforeMinutes * MINUTE - widening,
    endsAt: endsAt + bufferAfterMinutes * MINUTE + widening,
  };
}

/** Until when an entry can be offered its time. The stay ahead of it may end at the very instant at which it starts. */
export const servableUntil = (offering: Offering, { time, timeZone, stayId }: Entry) =>
  stayId === undefined
    ? saleEndsAt(offering, time, timeZone)
    : Math.min(offering.salesWindow?.closesAt ?? Infinity, time!.endsAt);

/** When an offer made now would lapse. */
export const offerDeadline = (offering: Offering, entry: Entry, now: number) =>
  Math.min(now + (offering.waitlist?.offerHours ?? 0) * HOUR, servableUntil(offering, entry));

/**
 * Takes, in a rehearsal, what those in line could take now, and returns those claims. Whatever is
 * then decided or listed leaves it to them, even though their offers have not been made yet.
 */
export function setAside(
  rehearsal: Ledger,
  resourceIds: readonly string[],
  window: Interval,
  { customerId }: Asker,
): Claim[] {
  const entries = rivalsFor(rehearsal, resourceIds, window);
  if (!entries.length) return [];
  // An occupant's claims count in the plan, or someone further back would take what is kept for them.
  return allot(rehearsal, entries)
    .filter(({ stay }) => !stay || stay.customerId !== customerId)
    .flatMap((allotment) => take(rehearsal, allotment));
}

/** First what is kept for occupants, and then, in turn, what fits each of the others. It records nothing. */
export function allot(ledger: Ledger, entries: readonly Entry[]): Allotment[] {
  const inLine = entries.flatMap((entry) => {
    const offering = ledger.read(Offering, entry.offeringId);
    if (!offering || hasLapsed(Math.min(entry.expiresAt, servableUntil(offering, entry)), ledger.now))
      return [];
    return { entry, offering, stay: stayAhead(ledger, entry, offering) };
  });

  return ledger.rehearse((rehearsal) => {
    const whatFits = fitter(rehearsal);
    return [...inLine.filter(({ stay }) => stay), ...inLine.filter(({ stay }) => !stay)].flatMap((each) => {
      const { entry, offering, stay } = each;
      const choice = stay ? keptFor(stay, offering, entry) : whatFits(offering, entry);
      if (!choice) return [];
      const allotment = { ...each, ...choice };
      take(rehearsal, allotment);
      return allotment;
    });
  });
}

function take(rehearsal: Ledger, { entry, offering, claims, stay }: Allotment): Claim[] {
  const expiresAt = Math.max(stay?.time?.endsAt ?? 0, offerDeadline(offering, entry, rehearsal.now));
  for (const claim of claims) {
    const data = { bookingId: entry.id, ...spanOf(claim), expiresAt };
    recordOn(rehearsal, claim, { type: 'HoldPlaced', data });
  }
  return claims;
}

/** Room only shrinks as the plan goes on, so a wish that found none is not tried again for the next 499. */
function fitter(ledger: Ledger) {
  const full = new Set<string>();
  return (offering: Offering, { customerId, time, quantity, stayId }: Entry): Choice | undefined => {
    const wish = `${offering.id} ${time?.startsAt} ${time?.endsAt} ${quantity}`;
    if (full.has(wish)) return undefined;
    const choice = orRefusal(() => {
      costOf({ terms: offering.terms, time, quantity });
      // A stay may end at the very instant at which the entry behind it starts.
      const immediate = stayId !== undefined;
      return chooseClaims(supplyOf(ledger, offering, customerId), {
        caller: CUSTOMER,
        time,
        quantity,
        immediate,
      });
    });
    if (!(choice instanceof Refusal)) return choice;
    if (choice.code === 'slot_taken') full.add(wish);
    return undefined;
  };
}

/** Until the stay ends, the entry's time on that resource is for the occupant alone, whether it fits or not. */
function keptFor(stay: Booking, offering: Offering, entry: Entry): Choice {
  const claims = offering.draws.flatMap((draw): Claim[] => {
    const time = occupiedBy(offering, draw, entry.timeZone, entry.time);
    return placesOf(stay)
      .filter(({ id }) => candidatesOf(draw).includes(id))
      .map((place) => ({ ...place, ...time, units: draw.units * entry.quantity }));
  });
  return { claims, displaced: [] };
}
