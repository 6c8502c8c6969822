/** Who in line gets what. Holds, availability and the offers themselves all follow this one plan. */
import { CUSTOMER } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { hasLapsed } from '../capacity/usage.js';
import type { DecisionContext } from '../decision-context.js';
import { type Choice, chooseClaims } from '../offering/choose-claims.js';
import { candidatesOf } from '../offering/definition.js';
import { Offering } from '../offering/offering.js';
import { occupiedBy, saleEndsAt, supplyOf } from '../offering/on-offer.js';
import { orRefusal, Refusal } from '../refusal.js';
import { type Claim, recordOn, spanOf } from '../resource/claim.js';
import { HOUR, type Interval } from '../time.js';
import type { Entry } from './entry.js';
import { placesOf, stayAhead } from './occupant.js';
import { offerTo } from './offer-price.js';
import { competingEntries } from './queue.js';

export interface ForCustomer {
  readonly customerId?: string;
}

export interface Allotment extends Choice {
  readonly entry: Entry;
  readonly offering: Offering;
  /** While this stay lasts, the claims are kept for its occupant and are not offered. */
  readonly stay?: Booking;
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
 * Claims what those on the waitlist could take now, in a context whose events are thrown away, and returns those
 * claims. A hold or a search that then uses that context sees the time as taken, though no offer has been made
 * yet.
 */
export function setAside(
  rehearsal: DecisionContext,
  resourceIds: readonly string[],
  window: Interval,
  { customerId }: ForCustomer,
): Claim[] {
  const entries = competingEntries(rehearsal, resourceIds, window);
  if (!entries.length) return [];
  // An occupant's claims count in the plan, or someone further back would take what is kept for them.
  return allot(rehearsal, entries)
    .filter(({ stay }) => !stay || stay.customerId !== customerId)
    .flatMap((allotment) => take(rehearsal, allotment));
}

/** First what is kept for occupants, and then, in turn, what fits each of the others. It records nothing. */
export function allot(context: DecisionContext, entries: readonly Entry[]): Allotment[] {
  const inLine = entries.flatMap((entry) => {
    const offering = context.read(Offering, entry.offeringId);
    if (!offering || hasLapsed(Math.min(entry.expiresAt, servableUntil(offering, entry)), context.now))
      return [];
    return { entry, offering, stay: stayAhead(context, entry, offering) };
  });

  return context.rehearse((rehearsal) => {
    const whatFits = roomFinder(rehearsal);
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

function take(rehearsal: DecisionContext, { entry, offering, claims, stay }: Allotment): Claim[] {
  const expiresAt = Math.max(stay?.time?.endsAt ?? 0, offerDeadline(offering, entry, rehearsal.now));
  for (const claim of claims) {
    const data = { bookingId: entry.id, ...spanOf(claim), expiresAt };
    recordOn(rehearsal, claim, { type: 'HoldPlaced', data });
  }
  return claims;
}

/**
 * Gives a function that finds room for an entry. Each entry that is served leaves less room, so once a time and
 * quantity has not fitted, later entries that want the same are refused without another search.
 */
function roomFinder(context: DecisionContext) {
  const full = new Set<string>();
  return (offering: Offering, entry: Entry): Choice | undefined => {
    const { customerId, time, quantity, stayId } = entry;
    const claimRequest = `${offering.id} ${time?.startsAt} ${time?.endsAt} ${quantity}`;
    if (full.has(claimRequest)) return undefined;
    const choice = orRefusal(() => {
      offerTo(context, offering, { ...entry, customerId: undefined });
      // A stay may end at the very instant at which the entry behind it starts.
      const immediate = stayId !== undefined;
      return chooseClaims(supplyOf(context, offering, customerId), {
        caller: CUSTOMER,
        time,
        quantity,
        immediate,
      });
    });
    if (!(choice instanceof Refusal)) return choice;
    if (choice.code === 'slot_taken') full.add(claimRequest);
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
