import { daysLater } from '#libs/time-zones/wall-clock.js';
import { may, type Principal } from '../access/principal.js';
import { gridStartAt } from '../calendar/schedule.js';
import { dayAt, instantAt, localTime, minutesOf, widenTo } from '../calendar/zone.js';
import type { Usage } from '../capacity/usage.js';
import type { DecisionContext } from '../decision-context.js';
import { invalid, notFound } from '../refusal.js';
import { type Claim, isOnResource, usageOf } from '../resource/claim.js';
import { choicesWithin } from '../resource/reach.js';
import { isBookable, REMEMBERED_PAST_MS, type Resource } from '../resource/resource.js';
import { ALL_TIME, DAY, from, type Interval, isAllTime, MINUTE } from '../time.js';
import { candidatesOf, type Draw } from './definition.js';
import { whyNotThatDay, whyNotThatLong } from './length.js';
import { drawnResource } from './drawn-resource.js';
import { countsUntilItEnds, limitIdOf, type LimitScope, limitScopeOf, limitTimeOf } from './limit.js';
import type { Offering } from './offering.js';
import { isOpenFor } from './open-for.js';
import type { SalesRule } from './sales-rules.js';
import type { Time } from './timing.js';

/** All the states that say what an offering can sell. They are immutable, so it can outlive its decision. */
export interface Supply {
  readonly now: number;
  readonly offering: Offering;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly slots?: Usage;
  /** Those of the customer, if one is known. */
  readonly limits: readonly { readonly scope: LimitScope; readonly id: string; readonly usage: Usage }[];
}

export function supplyOf(context: DecisionContext, offering: Offering, customerId?: string): Supply {
  const limitIn = (scope: LimitScope) => {
    const id = limitIdOf(offering.id, customerId!, scope);
    return { scope, id, usage: usageOf(context, { on: 'limit', id }) };
  };
  return {
    now: context.now,
    offering,
    resources: new Map(offering.resourceIds.map((id) => [id, drawnResource(context, offering, id)])),
    slots: offering.timing.type === 'slots' ? usageOf(context, { on: 'slots', id: offering.id }) : undefined,
    limits: customerId ? offering.limitScopes.map(limitIn) : [],
  };
}

export interface Buyer {
  readonly caller: Principal;
  /** Needs no notice, and may join what is running: a walk-in, or a booking that keeps its start. */
  readonly immediate?: boolean;
  /** Staff move a booking that is already sold, so it does not matter that sales have stopped. */
  readonly alreadySold?: boolean;
  /** The booking is under way, and needs room only from this instant on. */
  readonly runningFrom?: number;
  /** The one resource of its group that will do. */
  readonly resourceId?: string;
  readonly passOver?: readonly SalesRule[];
  /** The claims of a booking that is being changed. The supply must already count them as free. */
  readonly current?: readonly Claim[];
}

const binds = (rule: SalesRule, { passOver }: Buyer) => !passOver?.includes(rule);

export function requireDrawn({ name, resourceIds, draws }: Offering, buyer: Buyer) {
  const { resourceId } = buyer;
  if (!resourceId) return;
  if (!resourceIds.includes(resourceId))
    throw invalid('resourceId', `"${name}" does not draw on "${resourceId}"`);
  if (!draws.some((draw) => candidatesFor(draw, buyer).includes(resourceId)))
    throw notFound('resource', resourceId);
}

function candidatesFor(draw: Draw, { caller, resourceId, current }: Buyer) {
  const group = candidatesOf(draw);
  const own = choicesWithin(caller, group);
  const ids =
    own === group
      ? group
      : group.filter(
          (id) => own.includes(id) || current?.some((claim) => claim.id === id && isOnResource(claim)),
        );
  return resourceId && ids.includes(resourceId) ? [resourceId] : ids;
}

/** A capacity that could be claimed. The claim is for a quantity of one. */
export interface Option {
  readonly claim: Claim;
  readonly capacity: number;
  readonly usage: Usage;
}

/** A sale claims one option from each need, or several if it is spread over a group. */
export type Need = Option[];

/**
 * What a booking at this time would need, or a sentence on why it is not on offer. Holding and slot
 * search both start here, so what is listed can be held, and the reverse.
 */
export function needsAt(supply: Supply, time: Time, buyer: Buyer): Need[] | string {
  const { offering, slots, limits } = supply;
  const reason = whyNotNow(supply, time, buyer);
  if (reason) return reason;

  const needs: Need[] = [];
  for (const { scope, id, usage } of limits) {
    const claim: Claim = { on: 'limit', id, ...limitTimeOf(scope, time, zoneOfSupply(supply)), units: 1 };
    const isInForce = scope === limitScopeOf(offering) && binds('customer_limit', buyer);
    needs.push([{ claim, capacity: isInForce ? offering.perCustomerLimit : Number.MAX_SAFE_INTEGER, usage }]);
  }
  for (const draw of offering.draws) {
    const ids = candidatesFor(draw, buyer);
    const candidates = ids.map((id) => optionOn(id, draw, supply, time, buyer));
    const options = candidates.filter((option) => typeof option !== 'string');
    if (!options.length) {
      // That one court of a group is gone does not explain why the others cannot be had.
      const inUse = ids.findIndex((id) => isBookable(supply.resources.get(id)!, buyer.caller));
      return candidates[Math.max(0, inUse)] as string;
    }
    needs.push(options);
  }
  if (slots) {
    const slot = time && offering.slots.get(time.startsAt);
    if (slot?.endsAt !== time?.endsAt || !slot) return 'There is no such slot.';
    if (slot.filling && !buyer.alreadySold)
      return 'The slot has been moved here, and goes on sale once its bookings have followed.';
    const claim: Claim = {
      on: 'slots',
      id: offering.id,
      startsAt: slot.startsAt,
      endsAt: slot.startsAt + 1,
      units: 1,
    };
    needs.push([{ claim, capacity: slot.capacity ?? Number.MAX_SAFE_INTEGER, usage: slots }]);
  }
  return needs;
}

/** The resource, if any, that a sentence from `needsAt` is about. */
export function resourceBehind(reason: string, supply: Supply, time: Time, buyer: Buyer) {
  const resourceId = supply.offering.draws
    .flatMap((draw) =>
      candidatesFor(draw, buyer).filter((id) => optionOn(id, draw, supply, time, buyer) === reason),
    )
    .at(0);
  return resourceId ? { resourceId, resourceName: supply.resources.get(resourceId)!.definition?.name } : {};
}

/** Every rule that depends on the clock belongs here: searches remember the rest of `needsAt`, and ask this anew. */
export const whyNotNow = (supply: Supply, time: Time, buyer: Buyer) =>
  whyNotOnSale(supply, buyer) ?? whyTimeIsNotOnOffer(supply, time, buyer);

function whyNotOnSale(supply: Supply, buyer: Buyer) {
  if (buyer.alreadySold) return undefined;
  const { now, offering } = supply;
  const { name, active, archived, walkInOnly, salesWindow } = offering;
  const { opensAt = 0, closesAt = Infinity } = (binds('sales_window', buyer) && salesWindow) || {};
  if (!active || archived) return `"${name}" is not on sale.`;
  if (walkInOnly && !may(buyer.caller, 'back-office.read')) return 'Only staff can book this offering.';
  if (now < opensAt) return `Sales open at ${localTime(zoneOfSupply(supply), opensAt)}.`;
  if (now >= closesAt) return `Sales closed at ${localTime(zoneOfSupply(supply), closesAt)}.`;
  return undefined;
}

export const zoneOfSupply = ({ offering, resources }: Supply) =>
  resources.get(offering.resourceIds[0]!)!.definition?.timeZone ?? 'UTC';

function whyTimeIsNotOnOffer(supply: Supply, time: Time, buyer: Buyer) {
  const { offering, now } = supply;
  // A booking can outlive a change of timing. With no time, it would take a timed resource for good.
  if (!time !== (offering.timing.type === 'stock')) return 'The offering is no longer sold in that way.';
  if (!time) return undefined;
  const { noticeMinutes, horizonDays } = offering;
  const zone = zoneOfSupply(supply);
  const misfit =
    (binds('length', buyer) && whyNotThatLong(offering.timing, time)) ||
    (binds('grid', buyer) && !buyer.immediate && whyNotThatDay(offering.timing, zone, time.startsAt));
  if (misfit) return misfit;
  if (horizonDays && binds('horizon', buyer) && time.startsAt > daysLater(zone, now, horizonDays)) {
    return `Bookings open ${horizonDays} days before the start.`;
  }
  const immediate = buyer.immediate || !binds('notice', buyer);
  if (time.endsAt <= now && (immediate || offering.lateEntry)) return 'That time is over.';
  const hasJustEnoughNotice = now === time.startsAt - noticeMinutes * MINUTE;
  if (immediate || hasJustEnoughNotice || now < bookableUntil(offering, zone, time)) return undefined;
  return time.startsAt < now
    ? 'That start is in the past.'
    : `Bookings need ${noticeMinutes} minutes' notice.`;
}

/** Someone who arrives in the small hours still wants "tonight". */
const NIGHT_ENDS_MINUTES = 6 * 60;

/** Until when a customer can hold this time. */
export const saleEndsAt = (offering: Offering, time: Time, zone: string) =>
  Math.min(offering.salesWindow?.closesAt ?? Infinity, time ? bookableUntil(offering, zone, time) : Infinity);

function bookableUntil(offering: Offering, zone: string, { startsAt, endsAt }: Interval) {
  const { timing, lateEntry, noticeMinutes } = offering;
  if (timing.type === 'nights' && (lateEntry || !noticeMinutes)) {
    const morning = Math.min(NIGHT_ENDS_MINUTES, minutesOf(timing.checkOut));
    return instantAt(zone, dayAt(zone, startsAt) + 1, morning);
  }
  if (!lateEntry) return startsAt - noticeMinutes * MINUTE;
  // A listed slot is one event, however long. Elsewhere the customer picks the start, and must not pick a day that is over.
  return timing.type === 'slots' ? endsAt : Math.min(endsAt, daysLater(zone, startsAt, 1));
}

function optionOn(id: string, draw: Draw, supply: Supply, time: Time, buyer: Buyer): Option | string {
  const { offering, now } = supply;
  const { timing, draws } = offering;
  const { definition, usage, status, generation } = supply.resources.get(id)!;
  if (status === 'deleted') return `A resource that "${offering.name}" needs has been deleted.`;
  if (!definition || !isBookable({ status }, buyer.caller))
    return `"${definition?.name}" is not taking bookings.`;

  const { runningFrom } = buyer;
  const isRunning = runningFrom !== undefined;
  if (time && draw.per !== 'stock' && binds('hours', buyer)) {
    const rest = isRunning ? { ...time, startsAt: now } : time;
    if (!isOpenFor(offering, definition, rest, isRunning)) {
      const part = offering.onlyEndsOpen ? 'at the start and at the end' : 'for the whole';
      return `"${definition.name}" is not open ${part} of that time.`;
    }
  }
  if (time && timing.type === 'grid' && draw === draws[0] && binds('grid', buyer) && !isRunning) {
    if (!gridStartAt(definition, timing.stepMinutes * MINUTE, time.startsAt)) {
      return `Starts are every ${timing.stepMinutes} minutes from opening time.`;
    }
  }

  const occupied = occupiedBy(offering, draw, definition.timeZone, time);
  // Whoever joins a time that has begun takes it from now on, so what was there earlier is not in the way.
  const earliest = time && time.startsAt < now && !draw.per ? (runningFrom ?? now) : now - REMEMBERED_PAST_MS;
  const startsAt = isAllTime(occupied) ? occupied.startsAt : Math.max(occupied.startsAt, earliest);
  const claim: Claim = { on: 'resource', id, startsAt, endsAt: occupied.endsAt, units: draw.units };
  if (generation) claim.generation = generation;
  return { claim, capacity: definition.capacity, usage };
}

/** The time that a draw takes of its resource. */
export function occupiedBy(offering: Offering, { per }: Draw, zone: string, time: Time): Interval {
  if (!time || per === 'stock') return ALL_TIME;
  if (per) return widenTo(per, zone, time);
  return {
    startsAt: time.startsAt - offering.bufferBeforeMinutes * MINUTE,
    endsAt: time.endsAt + offering.bufferAfterMinutes * MINUTE,
  };
}

/** Stock sold today competes with what is claimed from today on, not with last week's rentals. */
export function contested(claim: Claim, now: number): Claim {
  if (isAllTime(claim)) return { ...claim, ...from(now) };
  return countsUntilItEnds(claim) ? { ...claim, startsAt: now, endsAt: now + 1 } : claim;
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
