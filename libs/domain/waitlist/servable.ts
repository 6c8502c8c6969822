/** Nobody should wait for what could not be sold even with everyone else gone. */
import { CUSTOMER } from '../access/principal.js';
import { hasLapsed } from '../capacity/usage.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { type Buyer, needsAt, supplyOf } from '../offering/on-offer.js';
import { roomFor } from '../offering/spread.js';
import type { Entry, VoidReason } from './entry.js';
import { servableUntil } from './set-aside.js';

export function whyUnsellable(
  context: DecisionContext,
  offering: Offering,
  { time, quantity }: Pick<Entry, 'time' | 'quantity'>,
  // An offer is made to the customer, whoever made the entry.
  buyer: Buyer = { caller: CUSTOMER },
): string | undefined {
  const supply = supplyOf(context, offering);
  const needs = needsAt(supply, time, buyer);
  if (typeof needs === 'string') return needs;
  const tooSmall = needs.some(
    (need) => roomFor(need, supply, ({ capacity, claim }) => Math.floor(capacity / claim.units)) < quantity,
  );
  return tooSmall ? `There is never room for a quantity of ${quantity}.` : undefined;
}

/** Sales that are only switched off, or have yet to open, may still come to serve an entry. */
export function whyUnservable(context: DecisionContext, entry: Entry): VoidReason | undefined {
  const offering = context.read(Offering, entry.offeringId);
  if (!offering) return undefined;
  if (hasLapsed(servableUntil(offering, entry), context.now)) return 'sales_closed';
  const whenever = { caller: CUSTOMER, alreadySold: true, immediate: true };
  return whyUnsellable(context, { ...offering, horizonDays: undefined }, entry, whenever)
    ? 'not_offered'
    : undefined;
}
