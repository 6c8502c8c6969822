/**
 * Staff who may not refund or set a price, such as a desk, must not get there by a detour. So their changes count as
 * the customer's own. They can name the business as the cause only where that neither costs the customer anything
 * nor gives them what they could not get alone.
 */
import { keepsToPolicy, may, type Principal } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { isAnyoneIn } from '../booking/issued-tickets.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import { saleTo } from '../offering/sale.js';
import { netPaid } from '../payment/account.js';
import { priceOf } from '../pricing/price.js';
import type { Purchase } from '../pricing/purchase.js';
import { forbidden } from '../refusal.js';
import { offeringOf } from './claiming.js';

/** Whether a request by staff counts as the customer's wish. */
export const countsAsCustomer = (caller: Principal, asCustomer?: boolean) =>
  asCustomer ?? keepsToPolicy(caller);

/** With nothing paid, and no discount that other bookings may depend on, it is the same money whoever cancels. */
export const isFreeToCancel = ({ account, promo }: Booking) => !netPaid(account) && !promo;

const needsAdmin = (why: string) =>
  forbidden(
    `${why} If the customer asked for this, say so. Otherwise ask an admin, so that they lose nothing.`,
  );

/** For cancelling all or part of a booking in the name of the business, which gives everything back. */
export function requireMayGiveAllBack(caller: Principal, booking: Booking, now: number) {
  if (!keepsToPolicy(caller) || isFreeToCancel(booking)) return;
  if (booking.promo || isAnyoneIn(booking) || cancellationFee(booking, now))
    throw needsAdmin('Your role cannot give back more than the policy does.');
}

/** For a move in the name of the business. It keeps its price, which at a dearer time would be a discount. */
export function requireMayKeepPrice(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  moved: { offering: Offering; target: Purchase; total?: number },
) {
  if (!keepsToPolicy(caller) || !booking.cost) return;
  const listed = (offering: Offering, purchase: Purchase) =>
    priceOf(offering, purchase, saleTo(context, offering, booking.customerId))?.total ?? 0;
  if (isAnyoneIn(booking)) throw needsAdmin('Someone has got in already.');
  if (moved.total !== booking.cost.total) throw needsAdmin('That changes the price.');
  if (listed(moved.offering, moved.target) > listed(offeringOf(context, booking), booking))
    throw needsAdmin('That time is dearer, and your role cannot give it at the old price.');
}

/** More time for a price that does not go by time would be a discount. */
export function requireMayOverrideLength(caller: Principal, { name, price }: Offering) {
  if (price && price.per !== 'hour' && price.per !== 'night' && !may(caller, 'bookings.set-price'))
    throw forbidden(
      `"${name}" has one price whatever its length, so your role cannot give it another length.`,
    );
}

/** A booking keeps its price when it is handed over, and that may be a price for members. */
export function requireMayHandOver(
  context: DecisionContext,
  caller: Principal,
  { price }: Offering,
  customers: { from: string; to: string },
) {
  if (may(caller, 'bookings.set-price')) return;
  const isIn = (id: string, group: string) => context.read(Customer, id).groups?.includes(group);
  if (price?.rules?.some(({ group }) => group && isIn(customers.from, group) && !isIn(customers.to, group)))
    throw forbidden('It may have the price of a group that the new customer is not in. Ask an admin.');
}
