import type { Booking } from '#libs/domain/booking/booking.js';
import type { Cart, CartEvent } from '#libs/domain/cart/cart.js';
import type { MoneyMove } from './money-moves.js';
import type { EventIn } from './projection.js';

/** What one batch of events did to a cart. */
export interface CartChange {
  /** Its rows have been deleted. */
  readonly before: Cart;
  readonly after: Cart;
  readonly events: EventIn<CartEvent>[];
  readonly moves: MoneyMove[];
  readonly ownersOf: (booking: Booking) => string[];
}
