import { may, namedByOwner, type Principal } from '../access/principal.js';
import type { Visit } from '../booking/booking-events.js';
import { type Booking, isActive, isLiveHold } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { Cart, cartFor, currencyOf, lockOf, reachOverBooking, readBooking } from '../cart/cart.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import type { Metadata } from '../metadata.js';
import { type Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { saleTo } from '../offering/sale.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { priceOf } from '../pricing/price.js';
import { type AddOnChoices, type Party, purchaseOf } from '../pricing/purchase.js';
import { type Answering, answersWith } from '../questions/answers.js';
import { forbidden, invalid, Refusal } from '../refusal.js';
import { resourceIdsOf } from '../resource/claim.js';
import { settingsOf } from '../settings/settings.js';
import { HOUR, SECOND } from '../time.js';
import { type AgreedTotal, requireMayAgree } from './agreed-total.js';
import { answerQuestions } from './answering.js';
import { editMetadata } from './edit-metadata.js';
import { findRoomOverriding, isOverride } from './override.js';
import { applyCode, setCartCode } from './promo-codes.js';
import { extendTo, hold } from './transitions.js';

export const MAX_CART_LINES = 100;
/** In one cart, besides its other lines. */
export const MAX_SERIES_DATES = 200;

/** However a customer refreshes or extends a hold, it ends two hours after it was placed, or with its visit. */
export const latestRefreshOf = ({ placedAt, visit }: Booking) => visit?.endsAt ?? placedAt + 2 * HOUR;

export interface HoldRequest extends Answering, When, Party {
  readonly offeringId: string;
  readonly customerId: string;
  readonly cartId?: string;
  /** Given by `placeSeries` alone. */
  readonly seriesId?: string;
  readonly agreedTotal?: AgreedTotal;
  readonly promoCode?: string;
  readonly addOns?: AddOnChoices;
  readonly fillTarget?: number;
  readonly resourceId?: string;
  readonly walkIn?: boolean;
  readonly override?: boolean;
  readonly note?: string;
  readonly metadata?: Metadata;
  /** Given by `holdForVisitor` alone. */
  readonly visit?: Visit;
}

export function placeHold(
  context: DecisionContext,
  caller: Principal,
  request: HoldRequest,
  newId: () => string,
): Booking {
  const { offeringId, customerId, resourceId, fillTarget, note, metadata, agreedTotal, seriesId } = request;
  const offering = offeringFor(context, caller, offeringId);
  requireMayAgree(caller, agreedTotal);
  if (agreedTotal && request.promoCode !== undefined)
    throw invalid('promoCode', 'An agreed total is final, so give one or the other');
  const override = isOverride(caller, request);
  const time = timeFor(context, offering, request);
  const purchase = purchaseOf(offering, { time, timeZone: zoneOf(context, offering) }, request);
  const { timeZone, quantity, tickets, guests, addOns } = purchase;
  const answers = request.answers && answersWith({ terms: offering.terms, quantity }, request);
  const immediate = isWalkIn(caller, request);

  // On the site, this rule would lead a visitor to a cart that is not theirs. The site has limits of its own.
  const oneCheckout = !request.visit && settingsOf(context).oneCheckoutPerCustomer;
  if (oneCheckout) {
    const { cartId, holds } = liveCheckoutOf(context, customerId);
    const seen = holds.filter((each) => reachOverBooking(context, caller, each) !== 'none');
    const same = seen.find(
      (each) =>
        isRepeatOf(each, { offeringId, ...purchase, fillTarget, note }) &&
        (!resourceId || resourceIdsOf(each.claims).includes(resourceId)) &&
        (agreedTotal?.amount ?? each.cost?.total) === each.cost?.total,
    );
    if (same && !seriesId && (request.cartId ?? cartId) === cartId) {
      if (request.promoCode !== undefined) setCartCode(context, caller, cartId!, request.promoCode);
      if (metadata) editMetadata(context, caller, same.id, { metadata });
      return answers ? answerQuestions(context, caller, same.id, request) : readBooking(context, same.id);
    }
    if (holds.length && cartId !== request.cartId) {
      throw new Refusal(
        'checkout_in_progress',
        'The customer already has live holds in another cart. Add to that one, or cancel them.',
        { cartId: seen.length ? cartId : undefined },
      );
    }
  }

  const cartId = request.cartId ?? unusedCartId(context, newId);
  const lines = request.cartId
    ? checkCart(cartFor(context, caller, cartId), offering, request, context.now)
    : 0;
  const wanted = { caller, immediate, customerId, time, quantity, resourceId, override };
  const { claims, overridden } = findRoomOverriding(context, offering, wanted);
  const sale = saleTo(context, offering, customerId);
  const cost = priceOf(offering, purchase, agreedTotal ? { ...sale, agreedTotal: agreedTotal.amount } : sale);
  const refreshedUntil = refreshCart(context, cartId, offering.holdSeconds * SECOND);
  const expiresAt = Math.min(refreshedUntil, request.visit?.endsAt ?? Infinity);
  if (oneCheckout && context.read(Customer, customerId).cartId !== cartId) {
    context.record(Customer, customerId, { type: 'CustomerStartedCheckout', data: { cartId } });
  }
  const held = hold(context, {
    bookingId: `${cartId}-${lines + 1}`,
    offeringId,
    customerId,
    seriesId,
    namedByOwner: namedByOwner(caller),
    time,
    timeZone,
    quantity,
    tickets,
    guests,
    addOns,
    claims,
    overridden,
    terms: offering.terms,
    cost,
    agreedReason: agreedTotal?.reason,
    expiresAt,
    fillTarget,
    note,
    answers,
    metadata,
    visit: request.visit,
  });
  // A series applies its code once, when all its dates are held.
  if (seriesId) return held;
  return request.promoCode !== undefined || lines ? applyCode(context, held, request.promoCode) : held;
}

const FEW_HOLDS = 10;

/**
 * Gives a new line's deadline, and extends the cart's live holds to it. That writes events for each of them. So once
 * there are more than a few, a new line shares their deadline while that leaves it four fifths of its time.
 */
function refreshCart(context: DecisionContext, cartId: string, holdMs: number) {
  const holds = context.read(Cart, cartId).bookings.filter((line) => isLiveHold(line, context.now));
  const full = context.now + holdMs;
  const shared = holds.length >= FEW_HOLDS ? holds.at(-1)!.expiresAt! : 0;
  const expiresAt = shared > full - holdMs / 5 ? Math.min(shared, full) : full;
  for (const line of holds) extendTo(context, line, Math.min(expiresAt, latestRefreshOf(line)));
  return expiresAt;
}

/** No real customer has this id, because theirs have no spaces. */
const NEW_CUSTOMER = 'new customer';

/** Whom a quote is for: the customer that it names, the cart's, or a new one. */
export const quotedCustomer = (
  context: DecisionContext,
  caller: Principal,
  { customerId, cartId }: { customerId?: string; cartId?: string },
) => customerId ?? (cartId ? cartFor(context, caller, cartId).bookings[0]!.customerId : NEW_CUSTOMER);

/** The hold that a request would make, or its refusal. Nothing is kept. */
export function quote(
  context: DecisionContext,
  caller: Principal,
  request: Omit<HoldRequest, 'customerId'> & { readonly customerId?: string },
  newId: () => string,
): Booking {
  const customerId = quotedCustomer(context, caller, request);
  return context.rehearse((rehearsal) => placeHold(rehearsal, caller, { ...request, customerId }, newId));
}

export function isWalkIn(caller: Principal, { walkIn }: { walkIn?: boolean }) {
  if (walkIn && !may(caller, 'bookings.manage')) throw forbidden('Only staff can book a walk-in.');
  return walkIn;
}

/** The append expects the new stream to be empty, so no two carts can ever share an id. */
export function unusedCartId(context: DecisionContext, newId: () => string): string {
  const id = newId();
  return context.readNew(Cart, id).bookings.length ? unusedCartId(context, newId) : id;
}

type Wanted = Pick<
  Booking,
  'offeringId' | 'time' | 'quantity' | 'tickets' | 'guests' | 'addOns' | 'fillTarget' | 'note'
>;

function isRepeatOf(hold: Wanted, wanted: Wanted) {
  const describe = ({ offeringId, quantity, tickets = [], guests, addOns = [], fillTarget, note }: Wanted) =>
    JSON.stringify([
      offeringId,
      quantity,
      tickets.map((each) => `${each.type} ${each.quantity}`),
      guests,
      addOns.map((each) => `${each.id} ${each.quantity}`).sort(),
      fillTarget,
      note,
    ]);
  return sameTime(hold.time, wanted.time) && describe(hold) === describe(wanted);
}

function liveCheckoutOf(context: DecisionContext, customerId: string) {
  const { cartId } = context.read(Customer, customerId);
  const bookings = cartId ? context.read(Cart, cartId).bookings : [];
  return { cartId, holds: bookings.filter((booking) => isLiveHold(booking, context.now)) };
}

/** Refuses a line that does not belong in the cart. Returns how many lines it has had. */
function checkCart(
  cart: Cart,
  { price, approval }: Offering,
  { customerId, seriesId }: HoldRequest,
  now: number,
): number {
  const { bookings } = cart;
  const mismatch = (message: string) =>
    new Refusal('cart_mismatch', `${message} Leave out cartId to open a new cart.`);
  const currency = currencyOf(cart);
  if (bookings[0]!.customerId !== customerId) throw mismatch('The cart belongs to another customer.');
  if (lockOf(cart)) throw refusalOf('cart_locked');
  if (price && currency && price.currency !== currency) throw mismatch(`The cart is in ${currency}.`);
  if (bookings.some((line) => isActive(line, now) && (approval || line.terms.approval))) {
    throw mismatch('A booking that needs approval must be alone in its cart.');
  }
  const [limit, what] = seriesId ? [MAX_SERIES_DATES, 'dates of series'] : [MAX_CART_LINES, 'lines'];
  if (bookings.filter((line) => !line.seriesId === !seriesId).length >= limit)
    throw new Refusal('cart_full', `A cart has at most ${limit} ${what}. Open another.`, { limit });
  return bookings.length;
}
