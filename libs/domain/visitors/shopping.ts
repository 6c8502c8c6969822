/** What a visitor does before checkout: a customer's own decisions, within the limits of the site. */
import { CUSTOMER } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingIn, lockOf, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { When } from '../offering/timing.js';
import { type AddOnChoices, chooseAddOns, type Party, withRequiredFees } from '../pricing/purchase.js';
import { type EntryRequest, joinWaitlist } from '../queueing/join.js';
import { notFound, orRefusal, Refusal } from '../refusal.js';
import { addOnsFor } from '../selling/add-ons.js';
import { changeQuantity, removeLine } from '../selling/cart-lines.js';
import { changeBooking } from '../selling/change.js';
import { placeHold } from '../selling/place-hold.js';
import { applyCode, setCartCode } from '../selling/promo-codes.js';
import { expire } from '../selling/transitions.js';
import { sum } from '../values.js';
import { anonymousOwner, giveCartTo, type Owner } from './cart-owner.js';
import {
  requireFairPlaceInLine,
  requireFairShare,
  requireFewUnits,
  VISIT_MS,
} from '../visitor-limits/fair-share.js';
import { requireUsualLength } from '../visitor-limits/usual-length.js';
import { isSold, ownCart, type OwnCart, publishedOffering, type Visitor } from './visitor.js';

export interface VisitorHold extends When, Party {
  readonly offeringId: string;
  readonly resourceId?: string;
  readonly addOns?: AddOnChoices;
  readonly promoCode?: string;
  /** A line of the visitor's cart that goes if this hold can be had. */
  readonly replaces?: string;
}

const ownerFor = ({ customerId }: Visitor, tokenHash: string): Owner =>
  customerId ? { customerId, how: 'signed_in' } : anonymousOwner(tokenHash);

const cartClosed = () =>
  new Refusal(
    'cart_closed',
    'The cart has been bought, or its time is up. Hold without a token to open another.',
  );

const takesLines = (cart: OwnCart, now: number) =>
  !isSold(cart) && cart.holds.length > 0 && now < cart.visit.endsAt;

/** After a checkout that was given up, the cart leaves the customer whose address was typed, or it would get their prices. */
export function cartToEdit(context: DecisionContext, visitor: Visitor): OwnCart {
  const cart = ownCart(context, visitor);
  if (isSold(cart)) throw cartClosed();
  if (lockOf(cart)) throw refusalOf('cart_locked');
  giveCartTo(context, cart, ownerFor(visitor, cart.visit.tokenHash));
  return ownCart(context, visitor);
}

const unitsIn = ({ holds }: OwnCart) => sum(holds.map(({ quantity }) => quantity));

const unitsOf = ({ quantity = 1, tickets }: Party) =>
  tickets ? sum(tickets.map((each) => each.quantity)) : quantity;

/** `tokenHash` is for the cart that is opened if the visitor has none. */
export function holdForVisitor(
  context: DecisionContext,
  visitor: Visitor,
  wanted: VisitorHold,
  { tokenHash, newId }: { tokenHash: string; newId: () => string },
): Booking {
  const offering = publishedOffering(context, wanted.offeringId);
  if (visitor.cart && !takesLines(ownCart(context, visitor), context.now)) throw cartClosed();
  const replaced = wanted.replaces ? removeOwnLine(context, visitor, wanted.replaces) : undefined;
  const cart = visitor.cart && cartToEdit(context, visitor);
  requireFewUnits((cart ? unitsIn(cart) : 0) + unitsOf(wanted));

  const { customerId, how: owner } = ownerFor(visitor, cart?.visit.tokenHash ?? tokenHash);
  const visit = cart?.visit ?? { tokenHash, network: visitor.network, endsAt: context.now + VISIT_MS, owner };
  const held = placeHold(context, CUSTOMER, { ...wanted, customerId, cartId: cart?.id, visit }, newId);
  requireUsualLength(offering, held.time);
  requireFairShare(context, held);
  if (!replaced?.promo || held.promo) return held;
  // The code left the cart with its only line. If it is not for the new time, the price shows that.
  const withCode = (on: DecisionContext) => applyCode(on, held, replaced.promo!.code);
  return orRefusal(() => context.rehearse(withCode)) instanceof Refusal ? held : withCode(context);
}

/** Call it in a rehearsal. A cart that can take no more lines is left out, because the hold would open another. */
export function quoteForVisitor(
  rehearsal: DecisionContext,
  visitor: Visitor,
  wanted: VisitorHold,
  newId: () => string,
): Booking {
  const opening = { tokenHash: '', newId };
  const cart = visitor.cart && ownCart(rehearsal, visitor);
  if (!cart || (takesLines(cart, rehearsal.now) && !lockOf(cart)))
    return holdForVisitor(rehearsal, visitor, wanted, opening);
  // Someone who came back from paying has yet to give that checkout up, and their own line must not stand in their way.
  const replaced = cart.holds.find(({ id }) => id === wanted.replaces);
  if (replaced) expire(rehearsal, replaced);
  return holdForVisitor(
    rehearsal,
    { ...visitor, cart: undefined },
    { ...wanted, replaces: undefined },
    opening,
  );
}

function ownLine(cart: OwnCart, id: string) {
  const line = bookingIn(cart, id);
  if (!line) throw notFound('line', id);
  return line;
}

export function changeOwnLine(
  context: DecisionContext,
  visitor: Visitor,
  id: string,
  { addOns: choices, ...party }: Party & { readonly addOns?: AddOnChoices },
) {
  const before = ownLine(cartToEdit(context, visitor), id);
  const offering = publishedOffering(context, before.offeringId);
  const changed = changeQuantity(context, CUSTOMER, id, party);
  if (choices) {
    const addOns = withRequiredFees(offering, chooseAddOns(addOnsFor(changed, offering), choices));
    changeBooking(context, CUSTOMER, readBooking(context, id), { addOns });
  }
  if (changed.quantity <= before.quantity) return;
  requireFewUnits(unitsIn(ownCart(context, visitor)));
  requireFairShare(context, changed);
}

/** Gives the line as it was. */
export function removeOwnLine(context: DecisionContext, visitor: Visitor, id: string) {
  const line = ownLine(cartToEdit(context, visitor), id);
  removeLine(context, CUSTOMER, id, {});
  return line;
}

export function setOwnCode(context: DecisionContext, visitor: Visitor, code?: string) {
  setCartCode(context, CUSTOMER, cartToEdit(context, visitor).id, code);
}

/** The request's customer must be one whose address has been proven: an offer holds a place for a day. */
export function queueForVisitor(
  context: DecisionContext,
  { network }: Visitor,
  request: EntryRequest,
  newId: () => string,
) {
  const offering = publishedOffering(context, request.offeringId);
  requireFewUnits(unitsOf(request));
  const entry = joinWaitlist(context, CUSTOMER, { ...request, network }, newId);
  requireUsualLength(offering, entry.time);
  requireFairPlaceInLine(context, network, entry);
  return entry;
}
