/** Keeps each booking's discount right as its cart changes. */
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { batchOf } from '../cart/batch.js';
import { cartOf, dropMove, lockOf, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { smallestStep } from '../money/stripe-amounts.js';
import { Offering } from '../offering/offering.js';
import {
  discountIn,
  discountLines,
  discountsOf,
  isForStart,
  isShared,
  listedIn,
  meetsMinimum,
  type Promo,
} from '../pricing/discount.js';
import { type Line, totalOfLines } from '../pricing/lines.js';
import { priceOf, type Pricing } from '../pricing/price.js';
import { hasEnded, PromoCode } from '../promo/promo-code.js';
import { sum } from '../values.js';

interface Member {
  readonly id: string;
  readonly listed: readonly Line[];
  readonly startsAt?: number;
  /** The discount that it has, if it is confirmed. */
  readonly sold?: number;
}

const memberOf = (booking: Booking): Member => ({
  id: booking.id,
  listed: listedIn(booking.cost?.lines ?? []),
  startsAt: booking.time?.startsAt,
  sold: isTentative(booking) ? undefined : discountIn(booking.cost?.lines ?? []),
});

const isSold = ({ sold }: Member) => sold !== undefined;

export const bookingsWithCode = (context: DecisionContext, inCart: string, code?: string) =>
  cartOf(context, inCart).bookings.filter(
    (each) => each.promo && (code ?? each.promo.code) === each.promo.code && isActive(each, context.now),
  );

/** A booking outside the code's dates gets no discount, and does not count towards the least total. */
const withinDates = (promo: Promo, members: Member[]) =>
  members.map((each) => (isForStart(promo, each.startsAt) ? each : { ...each, listed: [] }));

const reachesMinimum = (promo: Promo, members: Member[]) => meetsMinimum(promo, withinDates(promo, members));

/** Whether a hold owes its discount to other holds, which might never be bought. */
export function leansOnHolds(context: DecisionContext, { id, promo, cost }: Booking) {
  if (!promo || !discountIn(cost!.lines)) return false;
  const sure = bookingsWithCode(context, id, promo.code).filter(
    (each) => each.id === id || !isTentative(each),
  );
  return !reachesMinimum(promo, sure.map(memberOf));
}

/**
 * What staff do to a sale costs the customer no discount, neither then nor at their own next change. A sold
 * booking that has its discount in spite of a condition owes that to staff, so the condition no longer binds it.
 */
function bindingTerms(promo: Promo, own: Member | undefined, members: Member[], byStaff: boolean): Promo {
  if (!own?.sold) return promo;
  const anyDate = { ...promo, startsFrom: undefined, startsBefore: undefined };
  const terms = byStaff || !isForStart(promo, own.startsAt) ? anyDate : promo;
  return byStaff || !reachesMinimum(terms, members) ? { ...terms, minTotal: undefined } : terms;
}

function sharesOf(promo: Promo, members: Member[], step: number): number[] {
  const eligible = withinDates(promo, members);
  if (!meetsMinimum(promo, eligible)) return members.map(() => 0);
  const fresh = discountsOf(promo, eligible, step);
  if (!isShared(promo) || !members.some(isSold)) return fresh;

  // Once money has moved, no share grows, or giving up one booking would earn a refund on another.
  let left = sum(fresh);
  const kept = eligible.map(({ sold, listed }) => {
    const share = Math.min(left, sold ?? 0, totalOfLines(listed));
    left -= share;
    return share;
  });
  return kept.map((share, index) => {
    if (members[index]!.sold !== undefined) return share;
    const rest = Math.min(left, fresh[index]!);
    left -= rest;
    return rest;
  });
}

/** For `priceOf`: the discount of one booking, new or changed, given the rest of its cart. */
export function discountFor(
  context: DecisionContext,
  promo: Promo | undefined,
  booking: { id: string; startsAt?: number; currency?: string },
  byStaff = false,
): Pricing['discount'] {
  if (!promo) return undefined;
  const inCart = bookingsWithCode(context, booking.id, promo.code).map(memberOf);
  const before = inCart.find(({ id }) => id === booking.id);
  const sold = before?.sold;
  // A hold might never be bought, so it earns no discount for what is sold.
  const members = sold === undefined ? inCart : inCart.filter(isSold);
  const isCapped =
    sold !== undefined && !byStaff && hasEnded(context.read(PromoCode, promo.code)!, context.now);
  const step = smallestStep(booking.currency);
  return (listed) => {
    const own = { ...before, id: booking.id, listed, startsAt: booking.startsAt };
    const all = before ? members.with(members.indexOf(before), own) : [...members, own];
    const share = sharesOf(bindingTerms(promo, before, members, byStaff), all, step)[all.indexOf(own)]!;
    return discountLines(promo, isCapped ? Math.min(share, sold) : share, listed, step);
  };
}

/** A booking's price with another discount. Nothing else changes, so its other lines stay. */
export const costWith = (context: DecisionContext, booking: Booking, discount?: Pricing['discount']) =>
  priceOf(context.read(Offering, booking.offeringId)!, booking, {
    now: context.now,
    before: booking,
    discount,
  });

/** What the sold bookings have beyond the code's worth to them, as when another ticket has become the cheapest. */
function unearned(promo: Promo, members: Member[], step: number) {
  const sold = members.filter(isSold);
  const worth = sum(discountsOf(promo, withinDates(promo, sold), step));
  return Math.max(0, sum(sold.map((each) => each.sold!)) - worth);
}

/**
 * Called when a booking with a code has come, gone or changed. The holds get their new shares. A confirmed
 * booking can only lose discount, and only what the customer's own change has made the code worth less.
 */
export function shareDiscount(
  context: DecisionContext,
  changed: Booking,
  { customerHad }: { customerHad?: Booking } = {},
) {
  const { promo } = changed;
  if (!promo) return;
  // A checkout fixes the prices of the holds that it is for, and a batch sets them once, at its end.
  const holdsWait = lockOf(cartOf(context, changed.id)) ?? batchOf(context);
  const bookings = bookingsWithCode(context, changed.id, promo.code);
  const members = bookings.map(memberOf);
  const step = smallestStep(changed.terms.price?.currency);
  const before = customerHad && [...members.filter(({ id }) => id !== changed.id), memberOf(customerHad)];
  const fell = (from: Member[], to: Member[]) => reachesMinimum(promo, from) && !reachesMinimum(promo, to);
  const fellBelow = before && (fell(before, members) || fell(before.filter(isSold), members.filter(isSold)));
  const shares = sharesOf(promo, members, step);
  let lost = before && isShared(promo) ? unearned(promo, members, step) - unearned(promo, before, step) : 0;
  const shareAfterLoss = ({ id, sold = 0 }: Member) => {
    if (fellBelow) return 0;
    const part = id === changed.id ? 0 : Math.min(sold, Math.max(0, lost));
    lost -= part;
    return sold - part;
  };

  bookings.forEach((booking, index) => {
    if (isTentative(booking) && holdsWait) return;
    const share = isTentative(booking) ? shares[index]! : shareAfterLoss(members[index]!);
    // A move that waits for its payment may have counted on what was just given up, to reach the least total.
    const awaited = discountIn(booking.heldMove?.move.cost?.lines ?? []);
    if (before && awaited && !reachesMinimum(promo, members)) dropMove(context, booking);
    if (share === discountIn(booking.cost!.lines)) return;
    const cost = costWith(context, booking, (listed) => discountLines(promo, share, listed, step));
    recordBooking(context, { type: 'BookingRepriced', data: { bookingId: booking.id, cost } });
  });
}
