import type { Booking } from '#libs/domain/booking/booking.js';
import type { Cart, CartEvent } from '#libs/domain/cart/cart.js';
import type { MoneyMove } from './money-moves.js';
import type { EventIn } from './projection.js';

/** What one batch of events did to a cart. */
export interface CartChange {
  /** The cart before the batch. Its rows have already been deleted, so that those of `after` can simply be inserted. */
  readonly before: Cart;
  readonly after: Cart;
  readonly events: EventIn<CartEvent>[];
  readonly moves: MoneyMove[];
  readonly ownersOf: (booking: Booking) => string[];
}
