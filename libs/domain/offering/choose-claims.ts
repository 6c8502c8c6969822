import { type Claim, sameCapacity } from '../capacity/claim.js';
import type { Hold } from '../capacity/hold-events.js';
import { hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { Refusal } from '../refusal.js';
import { iso } from '../time.js';
import { type Buyer, contested, type Need, needsAt, type Supply } from './on-offer.js';
import type { Time } from './timing.js';

export interface Wish extends Buyer {
  readonly time: Time;
  readonly quantity: number;
  /** The claims of a booking that is being changed. They must already be out of the supply. */
  readonly current?: readonly Claim[];
}

export interface Choice {
  readonly claims: Claim[];
  /** Lapsed holds that stand where the claims go. They must be expired in the same append. */
  readonly displaced: Hold[];
}

/** Picks a claim that fits for every need, or refuses. */
export function chooseClaims(supply: Supply, wish: Wish): Choice {
  const needs = needsAt(supply, wish.time, wish);
  if (typeof needs === 'string') throw new Refusal('not_offered', needs);

  const fits = needs.map((need) => soonestFit(need, wish, supply.now));
  const short = fits.find(({ at }) => !hasLapsed(at, supply.now));
  if (short) throw refusalFor(short.claim, supply, Math.max(...fits.map(({ at }) => at)));
  return { claims: fits.map(({ claim }) => claim), displaced: fits.flatMap(({ inTheWay = [] }) => inTheWay) };
}

interface Fit {
  readonly claim: Claim;
  readonly inTheWay?: Hold[];
  /** When the last hold in the way lapses. */
  readonly at: number;
}

function soonestFit(need: Need, { quantity, current }: Wish, now: number): Fit {
  // A booking that moves stays on its own court if it can.
  const isCurrent = (claim: Claim) => Number(current?.some((own) => sameCapacity(own, claim)));
  const options = current ? need.toSorted((a, b) => isCurrent(b.claim) - isCurrent(a.claim)) : need;

  let soonest: Fit | undefined;
  for (const { capacity, usage, claim: one } of options) {
    const claim = { ...one, units: one.units * quantity };
    const kept = current?.some((own) => includes(own, claim));
    const inTheWay = kept ? [] : holdsInTheWay(usage, capacity, contested(claim, now));
    const fit = { claim, inTheWay, at: inTheWay ? (inTheWay.at(-1)?.expiresAt ?? now) : Infinity };
    if (hasLapsed(fit.at, now)) return fit;
    if (!soonest || fit.at < soonest.at) soonest = fit;
  }
  return soonest!;
}

/** What a booking already has needs no spare capacity, even where a limit has since been lowered. */
const includes = (own: Claim, wanted: Claim) =>
  sameCapacity(own, wanted) &&
  own.startsAt <= wanted.startsAt &&
  wanted.endsAt <= own.endsAt &&
  wanted.units <= own.units;

function refusalFor({ on, id }: Claim, { offering }: Supply, fitsAt: number) {
  if (on === 'limit') {
    return new Refusal(
      'customer_limit_reached',
      `A customer may have at most ${offering.perCustomerLimit} of this.`,
    );
  }
  const resourceId = on === 'resource' ? id : offering.resourceIds[0];
  const message =
    on === 'resource' ? `Not enough of "${id}" is free.` : `That slot on "${resourceId}" is full.`;
  return new Refusal('slot_taken', message, {
    resourceId,
    retryAt: fitsAt < Infinity ? iso(fitsAt) : undefined,
  });
}
