/**
 * Staff who may not refund or set a price, such as a desk, must not get there by a detour. So their changes count as
 * the customer's own, and give no more money back than the customer could get alone.
 */
import { keepsToPolicy, may, type Principal } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import { netPaid } from '../payment/account.js';
import { forbidden } from '../refusal.js';

/** Whether a request by staff counts as the customer's wish. One that says it is not, where it must be, is refused. */
export function countsAsCustomer(caller: Principal, asCustomer?: boolean) {
  if (!keepsToPolicy(caller)) return asCustomer === true;
  if (asCustomer === false)
    throw forbidden('Your role keeps to the policy and the listed prices. Ask an admin to do it otherwise.');
  return true;
}

/** With nothing paid, and no discount that other bookings may depend on, it is the same money whoever cancels. */
export const isFreeToCancel = ({ account, promo }: Booking) => !netPaid(account) && !promo;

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
