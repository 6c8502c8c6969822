/** Someone on the booking site. They have no key, and reach what is published and one cart. */
import { type Booking, isLiveHold } from '../booking/booking.js';
import { Cart } from '../cart/cart.js';
import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { notFound, Refusal } from '../refusal.js';
import { isOnSite } from '../site/presentation.js';
import { DAY } from '../time.js';

export interface Visitor {
  readonly network: string;
  /** What their cart token says. `ownCart` checks it. */
  readonly cart?: { readonly id: string; readonly tokenHash: string };
  /** The customer whose email address they have proven to be theirs. */
  readonly customerId?: string;
}

/** Longer than a bank debit or a request can take, so that a visitor can always learn the outcome. */
const TOKEN_LASTS_MS = 30 * DAY;

/** What is not published is refused exactly as what does not exist. */
export function publishedOffering(context: DecisionContext, id: string): Offering {
  const offering = context.read(Offering, id);
  if (!offering || !isOnSite(offering)) throw notFound('offering', id);
  return offering;
}

export interface OwnCart extends Cart {
  readonly id: string;
  readonly visit: NonNullable<Booking['visit']>;
  readonly holds: readonly Booking[];
}

/** The one way from a visitor to a cart. No route of the site takes a cart's id. */
export function ownCart(context: DecisionContext, { cart: named }: Visitor): OwnCart {
  const cart = named ? context.read(Cart, named.id) : Cart.initial;
  const [first] = cart.bookings;
  const isValid =
    first?.visit !== undefined &&
    first.visit.tokenHash === named?.tokenHash &&
    context.now < first.placedAt + TOKEN_LASTS_MS &&
    !(first.visit.owner && (context.read(Customer, first.customerId).erasedAt ?? 0) > first.placedAt);
  if (!isValid) {
    throw new Refusal('unauthorized', 'Send the cartToken of a hold as "Authorization: Bearer <token>".', {
      reason: 'cart_token',
    });
  }
  const holds = cart.bookings.filter((booking) => isLiveHold(booking, context.now));
  return { ...cart, id: named.id, visit: first.visit, holds };
}

/** Whether any of it has been bought or sent for approval. From then on only a guest link or staff can change it. */
export const isSold = ({ bookings }: Cart) =>
  bookings.some(({ confirmedAt, status }) => confirmedAt !== undefined || status === 'pending_approval');
