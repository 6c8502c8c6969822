import type { Booking } from '#libs/domain/booking/booking.js';
import { Cart, type CartEvent } from '#libs/domain/cart/cart.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { ACTIVITY_TABLES, saveActivity } from '../activity/activity.js';
import { BOOKING_TABLES, saveBookings } from '../bookings/bookings.js';
import { saveTallies, TALLY_TABLES } from '../bookings/tallies.js';
import type { CartChange } from '../cart-change.js';
import { type MoneyMove, moneyMovedBy } from '../money-moves.js';
import { ownersLookup } from '../ownership/ownership.js';
import { PAYMENT_TABLES, savePayments } from '../payments/payments.js';
import { byStream, type EventIn, type Projection, type Transaction } from '../projection.js';

/** Bookings and payments are one stream, so they are folded together, by the rules' own fold. */
export const carts: Projection = {
  tables: BOOKING_TABLES + TALLY_TABLES + PAYMENT_TABLES + ACTIVITY_TABLES,
  async apply(events: StoredEvent[], transaction: Transaction) {
    const streams = [...byStream(Cart, events)];
    const older = streams.filter(([, own]) => own[0]!.version > 1).map(([id]) => id);
    const taken = await takeCarts(transaction, older);
    const folded = streams.map(([id, own]) => foldCart(taken.get(id) ?? Cart.initial, own));

    const resourceIds = new Set<string>();
    const note = ({ claims }: Booking) => resourceIdsOf(claims).forEach((id) => resourceIds.add(id));
    for (const { before, after, moves } of folded) {
      before.bookings.forEach(note);
      after.bookings.forEach(note);
      for (const { shares } of moves) for (const { booking } of shares) note(booking);
    }
    const ownersAt = await ownersLookup(transaction, [...resourceIds]);
    const ownersOf = ({ claims, placedAt }: Booking) => ownersAt(resourceIdsOf(claims), placedAt);
    const changes = folded.map(({ before, after, events, moves }): CartChange => ({
      before,
      after,
      events,
      moves,
      ownersOf,
    }));

    await saveBookings(changes, transaction);
    await saveTallies(changes, events.at(-1)!.recordedAt, transaction);
    await savePayments(changes, transaction);
    await saveActivity(changes, transaction);
  },
};

function foldCart(before: Cart, events: EventIn<CartEvent>[]) {
  const moves: MoneyMove[] = [];
  const after = events.reduce((cart, event) => {
    const next = Cart.evolve(cart, event, event.recordedAt);
    moves.push(...moneyMovedBy(event, cart, next));
    return next;
  }, before);
  return { before, after, events, moves };
}

/** Deletes their rows and returns them. Ids are the cart's, "-" and a number, so a cart is one range of a primary key. */
async function takeCarts(transaction: Transaction, ids: string[]) {
  const taken = new Map<string, { bookings: Booking[]; payments: Payment[] }>();
  if (!ids.length) return taken;
  const take = (table: string) => `
    delete from ${table} using unnest($1::text[]) as cart where id > cart || '-' and id < cart || '.'
    returning cart, '${table}' as kind, id, state`;
  const { rows } = await transaction.query<{ cart: string; kind: keyof Cart; state: Booking & Payment }>(
    `with booked as (${take('bookings')}), paid as (${take('payments')})
     select cart, kind, state from (table booked union all table paid) taken order by length(id), id`,
    [ids],
  );
  for (const id of ids) taken.set(id, { bookings: [], payments: [] });
  for (const { cart, kind, state } of rows) taken.get(cart)![kind].push(state);
  return taken;
}
