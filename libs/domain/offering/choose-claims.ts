import type { Hold } from '../capacity/hold-events.js';
import { counted, hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { Refusal } from '../refusal.js';
import { type Claim, sameCapacity } from '../resource/claim.js';
import { iso } from '../time.js';
import { leastUsedFirst } from './least-used.js';
import { LIMIT_WORDS, limitScopeOf } from './limit.js';
import {
  type Buyer,
  contested,
  type Need,
  needsAt,
  type Option,
  requireDrawn,
  resourceBehind,
  type Supply,
  zoneOfSupply,
} from './on-offer.js';
import { shareOut, spreads } from './spread.js';
import type { Time } from './timing.js';

export interface ClaimRequest extends Buyer {
  readonly time: Time;
  readonly quantity: number;
  /** The claims of a booking that has expired. It gets the same resources again if they are free. */
  readonly former?: readonly Claim[];
}

export interface Choice {
  readonly claims: Claim[];
  /** Lapsed holds that stand where the claims go. They must be expired in the same append. */
  readonly displaced: Hold[];
}

/** Picks claims that fit for every need, or refuses. */
export function chooseClaims(supply: Supply, claimRequest: ClaimRequest): Choice {
  requireDrawn(supply.offering, claimRequest);
  const needs = needsAt(supply, claimRequest.time, claimRequest);
  if (typeof needs === 'string') throw notOffered(needs, supply, claimRequest);

  // Loops, because flatMap is many times slower, and this runs for every hold and every slot of a search.
  const fits: Fit[] = [];
  for (const need of needs) fits.push(...soonestFits(need, claimRequest, supply));
  const short = fits.find(({ at }) => !hasLapsed(at, supply.now));
  if (short) throw refusalFor(short.claim, supply, claimRequest, lastOf(fits));
  let displaced: Choice['displaced'] = [];
  for (const { inTheWay } of fits) if (inTheWay) displaced = displaced.concat(inTheWay);
  return { claims: fits.map(({ claim }) => claim), displaced };
}

interface Fit {
  readonly claim: Claim;
  readonly inTheWay?: Hold[];
  /** When the last hold in the way lapses. */
  readonly at: number;
}

const lastOf = (fits: Fit[]) => Math.max(...fits.map(({ at }) => at));

/** One claim if a single option has room for all, and otherwise several, where the group allows that. */
function soonestFits(need: Need, claimRequest: ClaimRequest, supply: Supply): Fit[] {
  const { quantity } = claimRequest;
  const { now } = supply;
  const options = need.length > 1 ? inOrderOfChoice(need, claimRequest, supply) : need;

  let together: Fit | undefined;
  for (const option of options) {
    const fit = fitOf(option, quantity, claimRequest, now);
    if (hasLapsed(fit.at, now)) return [fit];
    if (!together || fit.at < together.at) together = fit;
  }
  if (quantity === 1 || !spreads(need, supply)) return [together!];

  const roomAt = (instant: number) => (option: Option) => {
    const wanted = contested(option.claim, now);
    return Math.floor((option.capacity - counted(option.usage, instant, wanted).peak(wanted)) / wanted.units);
  };
  // Free room is used first, and then room that is only held. That cannot be had now, but gives the time to retry
  // at.
  const apart = shareOut(quantity, options, [roomAt(now), roomAt(Infinity)])?.map(([option, share]) => {
    const fit = fitOf(option, share, claimRequest, now);
    return { ...fit, claim: { ...fit.claim, share } };
  });
  return apart && lastOf(apart) < together!.at ? apart : [together!];
}

/** A booking stays on its own court if it can. Otherwise its draw says how to choose. */
function inOrderOfChoice(need: Need, { current, former = current }: ClaimRequest, supply: Supply): Need {
  const { choose } = supply.offering.draws.find(({ anyOf }) => anyOf?.includes(need[0]!.claim.id))!;
  const options = choose === 'least_used' ? leastUsedFirst(need, supply) : need;
  const isOwn = ({ claim }: Option) => Number(former?.some((own) => !own.left && sameCapacity(own, claim)));
  return former ? options.toSorted((a, b) => isOwn(b) - isOwn(a)) : options;
}

function fitOf(
  { capacity, usage, claim: one }: Option,
  quantity: number,
  { current }: ClaimRequest,
  now: number,
): Fit {
  const claim = { ...one, units: one.units * quantity };
  const wanted = contested(claim, now);
  const kept = current?.some((own) => includes(own, wanted));
  const inTheWay = kept ? [] : holdsInTheWay(usage, capacity, wanted);
  return { claim, inTheWay, at: inTheWay ? (inTheWay.at(-1)?.expiresAt ?? now) : Infinity };
}

/** What a booking already has needs no spare capacity, even where a limit has since been lowered. */
const includes = (own: Claim, wanted: Claim) =>
  sameCapacity(own, wanted) &&
  own.startsAt <= wanted.startsAt &&
  wanted.endsAt <= own.endsAt &&
  wanted.units <= own.units;

const factsOf = (supply: Supply, { time, quantity }: ClaimRequest) => ({
  offeringId: supply.offering.id,
  offeringName: supply.offering.name,
  requested: quantity,
  ...(time && { startsAt: iso(time.startsAt), endsAt: iso(time.endsAt) }),
  timeZone: zoneOfSupply(supply),
});

export const notOffered = (reason: string, supply: Supply, claimRequest: ClaimRequest) =>
  new Refusal('not_offered', reason, {
    ...factsOf(supply, claimRequest),
    ...resourceBehind(reason, supply, claimRequest.time, claimRequest),
  });

function refusalFor({ on, id }: Claim, supply: Supply, claimRequest: ClaimRequest, fitsAt: number) {
  const { name, perCustomerLimit: limit, resourceIds, draws } = supply.offering;
  const facts = factsOf(supply, claimRequest);
  if (on === 'limit') {
    const message = `A customer may have at most ${limit} of "${name}"${LIMIT_WORDS[limitScopeOf(supply.offering)!]}.`;
    return new Refusal('customer_limit_reached', message, { ...facts, limit });
  }
  const resourceId = on === 'resource' ? id : resourceIds[0]!;
  const resourceName = supply.resources.get(resourceId)!.definition?.name;
  const inGroup =
    resourceId !== claimRequest.resourceId &&
    draws.some(({ anyOf = [] }) => anyOf.length > 1 && anyOf.includes(resourceId));
  const resources = `"${resourceName}"${inGroup ? ' and the rest of its group' : ''}`;
  const short =
    on === 'slots'
      ? `That slot of "${name}" has too few places left.`
      : `Not enough of ${resources} is free.`;
  const advice = claimRequest.time
    ? `Choose another time${claimRequest.quantity > 1 ? ', or fewer' : ''}.`
    : '';
  return new Refusal('slot_taken', `${short} ${advice}`.trim(), {
    ...facts,
    resourceId,
    resourceName,
    retryAt: fitsAt < Infinity ? iso(fitsAt) : undefined,
  });
}
