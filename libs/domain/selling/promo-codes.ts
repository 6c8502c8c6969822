/** Putting a promo code on a cart, and taking it off. */
import type { Principal } from '../access/principal.js';
import { type Booking, isLiveHold, isTentative } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { holdsInTheWay, hasLapsed } from '../capacity/usage.js';
import { cartFor, cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { moneyInWords } from '../money/money.js';
import { isForStart, listedIn, meetsMinimum, Promo } from '../pricing/discount.js';
import { findPromoCode, hasEnded, normalCode, PromoCode } from '../promo/promo-code.js';
import { customerUsesId, ONE_USE } from '../promo/uses.js';
import { Refusal } from '../refusal.js';
import { Uses } from '../resource/claim.js';
import { iso } from '../time.js';
import { bookingsWithCode, costWith, leansOnHolds, shareDiscount } from './discounts.js';
import { expire } from './transitions.js';

const REASONS = {
  unknown: 'There is no such code.',
  not_yet_valid: 'The code cannot be used yet.',
  ended: 'The code has ended.',
  used_up: 'The code has been used up.',
  used_by_customer: 'The customer has already used the code as often as they may.',
  not_for_this: 'The code is not for anything in the cart.',
  below_minimum: 'The total is too low for the code.',
  other_code: 'The cart already has another code.',
  cart_is_sold: 'The cart has already been bought with a code. Begin a new cart.',
};

const refused = (reason: keyof typeof REASONS, facts = {}, message = REASONS[reason]) =>
  new Refusal('promo_code_refused', message, { reason, ...facts });

const termsOf = (code: PromoCode) =>
  Object.fromEntries(Object.entries(code).filter(([field]) => field in Promo.shape)) as Promo;

/** A total that staff have agreed is final, so no code lowers it. */
function isFor(code: PromoCode, { offeringId, terms: { price }, time, agreedReason, cost }: Booking) {
  const { offeringIds, amountOff, minTotal } = code;
  return (
    price !== undefined &&
    (agreedReason ?? cost?.listTotal) === undefined &&
    (offeringIds?.includes(offeringId) ?? true) &&
    ((amountOff ?? minTotal)?.currency ?? price.currency) === price.currency &&
    isForStart(code, time?.startsAt)
  );
}

/** Refuses unless a use is free, and expires the lapsed carts whose use it takes. */
export function requireFreeUse(context: DecisionContext, { code }: Promo, customerId: string) {
  const { maxUses, maxUsesPerCustomer } = context.read(PromoCode, code)!;
  const limits = [
    [customerUsesId(code, customerId), maxUsesPerCustomer, 'used_by_customer'],
    [code, maxUses, 'used_up'],
  ] as const;
  for (const [id, limit = Infinity, reason] of limits) {
    const inTheWay = holdsInTheWay(context.read(Uses, id).usage, limit, ONE_USE);
    const freeAt = inTheWay ? (inTheWay.at(-1)?.expiresAt ?? 0) : Infinity;
    if (!hasLapsed(freeAt, context.now)) throw refused(reason, inTheWay && { retryAt: iso(freeAt) });
    for (const { bookingId } of inTheWay!) expireLapsedWithCode(context, bookingId);
  }
}

/** A line that has lapsed must not go on counting towards the discount of the others. */
function expireLapsedWithCode(context: DecisionContext, inCart: string) {
  for (const { id, promo } of cartOf(context, inCart).bookings) {
    const line = promo && readBooking(context, id);
    if (line && isTentative(line) && hasLapsed(line.expiresAt!, context.now)) expire(context, line);
  }
}

/** Before money is asked for. Lines may have lapsed, or been cancelled while the cart was locked. */
export function followCart(context: DecisionContext, inCart: string) {
  expireLapsedWithCode(context, inCart);
  const [first] = bookingsWithCode(context, inCart);
  if (first) shareDiscount(context, first);
}

/** Or a customer could confirm the ticket that the code made free, and let those that earned it lapse. */
export function requireOwnDiscount(context: DecisionContext, booking: Booking) {
  if (!leansOnHolds(context, booking)) return;
  const message = 'The code needs the rest of the cart too. Check out the whole cart.';
  throw refused('below_minimum', { minTotal: booking.promo!.minTotal }, message);
}

function usableCode(context: DecisionContext, typed: string): PromoCode {
  const code = findPromoCode(context, typed);
  if (!code) throw refused('unknown');
  const { validFrom = -Infinity } = code;
  if (hasEnded(code, context.now)) throw refused('ended');
  if (context.now < validFrom) throw refused('not_yet_valid', { validFrom: iso(validFrom) });
  return code;
}

/** Gives the code to each live hold of the cart that it is for. */
function putOnHolds(context: DecisionContext, inCart: string, code: PromoCode, promo = termsOf(code)) {
  const holds = cartOf(context, inCart).bookings.filter(
    (each) => isLiveHold(each, context.now) && !each.promo && isFor(code, each),
  );
  if (!holds.length) return;
  const give = (to: DecisionContext, priced: Booking[]) => {
    for (const { id: bookingId, cost } of priced)
      recordBooking(to, { type: 'BookingRepriced', data: { bookingId, promo, cost } });
    shareDiscount(to, readBooking(to, holds[0]!.id));
    return priced.map(({ id }) => readBooking(to, id));
  };
  // The rehearsal finds the shares, so that each hold gets its code and its discount in one event.
  give(
    context,
    context.rehearse((rehearsal) => give(rehearsal, holds)),
  );
}

/** A new line joins the code that its cart has. `typed` is the code that came with the line, if any. */
export function applyCode(context: DecisionContext, { id, customerId }: Booking, typed?: string): Booking {
  expireLapsedWithCode(context, id);
  const having = bookingsWithCode(context, id);
  const promo = having[0]?.promo;
  if (!having.every(isTentative)) {
    if (typed !== undefined) throw refused('cart_is_sold');
  } else if (promo) {
    if (typed !== undefined && normalCode(typed) !== promo.code) throw refused('other_code');
    const code = context.read(PromoCode, promo.code)!;
    if (!hasEnded(code, context.now)) putOnHolds(context, id, code, promo);
    else if (typed !== undefined) throw refused('ended');
  } else if (typed !== undefined) {
    const code = usableCode(context, typed);
    requireFreeUse(context, code, customerId);
    putOnHolds(context, id, code);
    const given = bookingsWithCode(context, id).map(({ cost }) => ({ listed: listedIn(cost!.lines) }));
    if (!given.length) throw refused('not_for_this');
    if (!meetsMinimum(code, given)) {
      const { minTotal } = code;
      throw refused(
        'below_minimum',
        { minTotal },
        `The code needs a total of at least ${moneyInWords(minTotal!)}.`,
      );
    }
  }
  return readBooking(context, id);
}

/** Replaces the cart's code, or with none takes it off. */
export function setCartCode(context: DecisionContext, caller: Principal, cartId: string, typed?: string) {
  const cart = cartFor(context, caller, cartId);
  const having = bookingsWithCode(context, cartId);
  if (having[0]?.promo!.code === (typed === undefined ? undefined : normalCode(typed))) return;
  if (lockOf(cart)) throw refusalOf('cart_locked');
  if (having.some(({ status }) => status !== 'held')) throw refused('cart_is_sold');
  const live = cart.bookings.find((each) => isLiveHold(each, context.now));
  if (!live)
    throw refusalOf(
      cart.bookings.some(({ confirmedAt }) => confirmedAt) ? 'invalid_transition' : 'hold_expired',
    );

  for (const line of having) {
    const data = { bookingId: line.id, promo: null, cost: costWith(context, line) };
    recordBooking(context, { type: 'BookingRepriced', data });
  }
  applyCode(context, live, typed);
}
