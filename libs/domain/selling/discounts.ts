/** Keeps each booking's discount right as its cart changes. */
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { cartOf, lockOf, recordBooking } from '../cart/cart.js';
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

export const bookingsWithCode = (context: DecisionContext, inCart: string, code?: string) =>
  cartOf(context, inCart).bookings.filter(
    (each) => each.promo && (code ?? each.promo.code) === each.promo.code && isActive(each, context.now),
  );

/** With `lenient`, neither the least total nor the dates can take a discount away. */
function sharesOf(promo: Promo, members: Member[], step: number, lenient: boolean): number[] {
  const eligible = members.map((each) =>
    lenient || isForStart(promo, each.startsAt) ? each : { ...each, listed: [] },
  );
  if (!lenient && !meetsMinimum(promo, eligible)) return members.map(() => 0);
  const fresh = discountsOf(promo, eligible, step);
  if (!isShared(promo) || members.every(({ sold }) => sold === undefined)) return fresh;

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
  const members = bookingsWithCode(context, booking.id, promo.code).map(memberOf);
  const index = members.findIndex(({ id }) => id === booking.id);
  const before = members[index];
  const step = smallestStep(booking.currency);
  return (listed) => {
    const own = { ...before, id: booking.id, listed, startsAt: booking.startsAt };
    const all = before ? members.with(index, own) : [...members, own];
    // What staff do to a sale costs the customer no discount, neither then nor at their own next change.
    const isExcused = () =>
      !meetsMinimum(promo, members) || !members.every(({ startsAt }) => isForStart(promo, startsAt));
    const lenient = Boolean(before?.sold) && (byStaff || isExcused());
    return discountLines(promo, sharesOf(promo, all, step, lenient)[all.indexOf(own)]!, listed, step);
  };
}

/** A booking's price with another discount. Nothing else changes, so its other lines stay. */
export const costWith = (context: DecisionContext, booking: Booking, discount?: Pricing['discount']) =>
  priceOf(context.read(Offering, booking.offeringId)!, booking, {
    now: context.now,
    before: booking,
    discount,
  });

/**
 * Called when a booking with a code has come, gone or changed. The holds get their new shares. A confirmed
 * booking can only lose its discount, and only if the customer took the cart below the code's least total.
 */
export function shareDiscount(
  context: DecisionContext,
  changed: Booking,
  { customerHad }: { customerHad?: Booking } = {},
) {
  const { promo } = changed;
  if (!promo || lockOf(cartOf(context, changed.id))) return;
  const bookings = bookingsWithCode(context, changed.id, promo.code);
  const members = bookings.map(memberOf);
  const step = smallestStep(changed.terms.price?.currency);
  const before = customerHad && [...members.filter(({ id }) => id !== changed.id), memberOf(customerHad)];
  const fellBelow = before && meetsMinimum(promo, before) && !meetsMinimum(promo, members);
  const shares = sharesOf(promo, members, step, false);

  bookings.forEach((booking, index) => {
    if (!isTentative(booking) && !fellBelow) return;
    if (shares[index] === discountIn(booking.cost!.lines)) return;
    const cost = costWith(context, booking, (listed) => discountLines(promo, shares[index]!, listed, step));
    recordBooking(context, { type: 'BookingRepriced', data: { bookingId: booking.id, cost } });
  });
}
