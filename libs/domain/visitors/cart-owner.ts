/**
 * Whose a visitor's cart is. It begins under an id of its own, and goes to a customer at checkout. Anyone can type any
 * address, so a customer's prices and limits come into play only once the address has been proven by a mailed code.
 */
import { CUSTOMER } from '../access/principal.js';
import type { Visit } from '../booking/booking-events.js';
import { type Booking, isLiveHold } from '../booking/booking.js';
import { cartOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { limitScopeOf } from '../offering/limit.js';
import { hasMemberPrices, saleTo } from '../offering/sale.js';
import { priceOf } from '../pricing/price.js';
import { PromoCode } from '../promo/promo-code.js';
import { expireAll, offeringOf } from '../selling/claiming.js';
import { discountFor, shareDiscount } from '../selling/discounts.js';
import { handOver } from '../selling/transfer.js';
import type { OwnCart } from './visitor.js';

export interface Owner {
  readonly customerId: string;
  readonly how: Visit['owner'];
}

/**
 * No customer is saved under it, so a visitor who leaves before checkout leaves nothing personal behind. It is not made
 * from the cart's id, which is new each time that the decision runs, and so would always name streams yet to be loaded.
 */
export const anonymousOwner = (tokenHash: string): Owner => ({
  customerId: `visitor-${tokenHash.slice(0, 12)}`,
  how: undefined,
});

/**
 * Whether the cart is subject to a limit for each customer. It depends on the cart alone, so being asked for a code
 * tells nothing about the address that was typed.
 */
export const needsSignIn = (context: DecisionContext, holds: readonly Booking[]) =>
  holds.some(
    (line) =>
      limitScopeOf(offeringOf(context, line)) !== undefined ||
      (line.promo !== undefined &&
        context.read(PromoCode, line.promo.code)!.maxUsesPerCustomer !== undefined),
  );

export function giveCartTo(context: DecisionContext, cart: OwnCart, { customerId, how }: Owner) {
  if (cart.bookings[0]!.customerId === customerId && cart.visit.owner === how) return;
  // Until it is swept, a lapsed line still has claims, which would go to the customer unchecked.
  const lapsed = cart.bookings.filter((line) => line.status === 'held' && !isLiveHold(line, context.now));
  expireAll(
    context,
    lapsed.map(({ id }) => ({ bookingId: id })),
  );
  handOver(context, CUSTOMER, cart.id, { customerId, onSite: how ?? 'anonymous' });
  if (how !== 'signed_in' && cart.visit.owner !== 'signed_in') return;
  for (const { id } of cartOf(context, cart.id).bookings)
    reprice(context, readBooking(context, id), how === 'signed_in' ? customerId : undefined);
}

/** Member prices come and go with the member. */
function reprice(context: DecisionContext, line: Booking, memberId?: string) {
  const offering = offeringOf(context, line);
  const currency = line.terms.price?.currency;
  if (!isLiveHold(line, context.now) || !hasMemberPrices(offering) || offering.price?.currency !== currency)
    return;
  const discount = discountFor(context, line.promo, { id: line.id, startsAt: line.time?.startsAt, currency });
  const cost = priceOf(offering, line, { ...saleTo(context, offering, memberId), discount });
  if (cost?.total === line.cost?.total) return;
  shareDiscount(
    context,
    recordBooking(context, { type: 'BookingRepriced', data: { bookingId: line.id, cost } }),
  );
}
