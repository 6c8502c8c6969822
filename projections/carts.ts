import type { Booking } from '#libs/domain/booking/booking.js';
import { Cart, type CartEvent } from '#libs/domain/cart/cart.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { ACTIVITY_TABLES, saveActivity } from './activity/activity.js';
import { BOOKING_TABLES, saveBookings } from './bookings/bookings.js';
import { PAYMENT_TABLES, savePayments } from './payments/payments.js';
import { byStream, type EventIn, fold, type Projection, type Transaction } from './projection.js';

export interface CartChange {
  readonly before: Cart;
  readonly after: Cart;
  readonly events: EventIn<CartEvent>[];
}

/** Bookings and payments are one stream, so they are folded together, by the rules' own fold. */
export const carts: Projection = {
  tables: BOOKING_TABLES + PAYMENT_TABLES + ACTIVITY_TABLES,
  async apply(events: StoredEvent[], transaction: Transaction) {
    const streams = [...byStream(Cart, events)];
    const older = streams.filter(([, own]) => own[0]!.version > 1).map(([id]) => id);
    const bookings = await statesByCart<Booking>(transaction, 'bookings', older);
    const payments = await statesByCart<Payment>(transaction, 'payments', older);

    const changes = streams.map(([id, own]): CartChange => {
      const before = { bookings: bookings.get(id) ?? [], payments: payments.get(id) ?? [] };
      return { before, after: fold(Cart, before, own), events: own };
    });
    await saveBookings(changes, transaction);
    await savePayments(changes, transaction);
    await saveActivity(changes, transaction);
  },
};

/** Ids are the cart's, "-" and a number, so a cart's rows are one range of the primary key. */
async function statesByCart<State>(transaction: Transaction, table: string, cartIds: string[]) {
  if (!cartIds.length) return new Map<string, State[]>();
  const { rows } = await transaction.query<{ cart: string; states: State[] | null }>(
    `select cart, (select json_agg(state order by length(id), id) from ${table}
                   where id > cart || '-' and id < cart || '.') as states
     from unnest($1::text[]) as cart`,
    [cartIds],
  );
  return new Map(rows.map(({ cart, states }) => [cart, states ?? []]));
}
