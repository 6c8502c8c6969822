import type { Principal } from '../access/principal.js';
import { cartFor, lockOf } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Refusal } from '../refusal.js';
import { bookingsOf } from './receive.js';

/** The checkout that is to be withdrawn at Stripe, if the cart has one. */
export function checkoutToAbandon(context: DecisionContext, caller: Principal, cartId: string) {
  const lock = lockOf(cartFor(context, caller, cartId));
  if (lock && bookingsOf(context, lock).some(({ status }) => status === 'pending_approval'))
    throw new Refusal('invalid_transition', 'The request is with the owner. Cancel the booking instead.', {
      bookingStatus: 'pending_approval',
    });
  return lock;
}
