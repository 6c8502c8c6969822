import type { Principal } from '../access/principal.js';
import type { BookingEvent } from '../booking/booking-events.js';
import { type Booking, evolveBooking, newBooking } from '../booking/booking.js';
import { followHeldMove } from '../booking/held-move.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { accountOf } from '../payment/account.js';
import type { PaymentEvent } from '../payment/payment-events.js';
import { evolvePayment, isInFlight, type Payment } from '../payment/payment.js';
import { followUses } from '../promo/uses.js';
import { forbidden, notFound } from '../refusal.js';
import { resourceIdsOf } from '../resource/claim.js';
import { reachOver } from '../resource/reach.js';

/**
 * A cart, its bookings and their payments share one stream, because one payment decides the fate of
 * every booking in it. A cart exists from its first booking on.
 */
export interface Cart {
  readonly bookings: readonly Booking[];
  readonly payments: readonly Payment[];
}

export type CartEvent = BookingEvent | PaymentEvent;

export const isPaymentEvent = (event: CartEvent): event is PaymentEvent => 'paymentId' in event.data;

export const Cart: StreamType<Cart, CartEvent> = {
  category: 'cart',
  initial: { bookings: [], payments: [] },
  evolve({ bookings, payments }, event, at) {
    if (isPaymentEvent(event)) {
      const before = payments.find(({ id }) => id === event.data.paymentId);
      const payment = evolvePayment(before, event, at);
      const all = before ? payments.with(payments.indexOf(before), payment) : [...payments, payment];
      const concerned = bookingsConcerned(event, payment, before);
      return {
        payments: all,
        bookings: bookings.map((each) =>
          concerned.has(each.id) ? { ...each, account: accountOf(each.id, all) } : each,
        ),
      };
    }
    if (event.type === 'BookingHeld')
      return { payments, bookings: [...bookings, newBooking(event.data, at)] };
    const { bookingId } = event.data;
    const cart = {
      payments,
      bookings: bookings.map((each) => (each.id === bookingId ? evolveBooking(each, event, at) : each)),
    };
    return event.type === 'BookingTransferred' ? handedOver(cart, bookings[0]!.customerId) : cart;
  },
  size: ({ bookings, payments }) => 20 * (bookings.length + payments.length),
};

/** Each payment stays its payer's, and one person's card is never charged for another's balance. */
function handedOver(cart: Cart, from: string): Cart {
  const payments = cart.payments.map(({ formerCustomerId: payer = from, ...payment }) => ({
    ...payment,
    savedMethod: undefined,
    formerCustomerId: payer === cart.bookings[0]!.customerId ? undefined : payer,
  }));
  return {
    payments,
    bookings: cart.bookings.map((each) => ({ ...each, account: accountOf(each.id, payments) })),
  };
}

/** A refund changes only the accounts that it has a share of, unless a dispute ties it to the rest of its payment. */
function bookingsConcerned({ data }: PaymentEvent, payment: Payment, before?: Payment) {
  const refundId = 'refundId' in data && !payment.disputes.length && data.refundId;
  const refund = payment.refunds.findLast(({ id }) => id === refundId);
  const shares = refund?.shares ?? [...payment.shares, ...(before?.shares ?? [])];
  return new Set(shares.map(({ bookingId }) => bookingId));
}

/** The cart that holds a booking or a payment. */
export const cartOf = (context: DecisionContext, id: string) => context.read(Cart, cartIdOf(id));

export const bookingIn = ({ bookings }: Cart, id: string) => bookings.find((booking) => booking.id === id);

export const paymentIn = ({ payments }: Cart, id: string) => payments.find((payment) => payment.id === id);

/** The checkout that locks the cart, if any. */
export const lockOf = ({ payments }: Cart) =>
  payments.find((each) => each.purpose === 'checkout' && isInFlight(each));

export const currencyOf = ({ bookings }: Cart) =>
  bookings.find(({ terms }) => terms.price)?.terms.price?.currency;

function requireBooking(cart: Cart, id: string): Booking {
  const booking = bookingIn(cart, id);
  if (!booking) throw notFound('booking', id);
  return booking;
}

export const readBooking = (context: DecisionContext, id: string) => requireBooking(cartOf(context, id), id);

export const readBookings = (context: DecisionContext, ids: readonly string[]) =>
  context.readAll(Cart, ids.map(cartIdOf)).map((cart, index) => requireBooking(cart, ids[index]!));

export function readPayment(context: DecisionContext, id: string): Payment {
  const payment = paymentIn(cartOf(context, id), id);
  if (!payment) throw notFound('payment', id);
  return payment;
}

export const reachOverBooking = (
  context: DecisionContext,
  caller: Principal,
  { claims, placedAt }: Booking,
) => reachOver(context, caller, { resourceIds: resourceIdsOf(claims), madeAt: placedAt });

/** A booking that the caller may look at. */
export function visibleBooking(context: DecisionContext, caller: Principal, id: string): Booking {
  const booking = readBooking(context, id);
  if (reachOverBooking(context, caller, booking) === 'none') throw notFound('booking', id);
  return booking;
}

/** A booking that the caller may change. */
export function bookingFor(context: DecisionContext, caller: Principal, id: string): Booking {
  const booking = visibleBooking(context, caller, id);
  if (reachOverBooking(context, caller, booking) === 'shared')
    throw forbidden("The booking also draws on another owner's resource.");
  return booking;
}

export function cartFor(context: DecisionContext, caller: Principal, id: string): Cart {
  const cart = context.read(Cart, id);
  const isTheirs = (booking: Booking) => reachOverBooking(context, caller, booking) === 'full';
  if (!cart.bookings.length || !cart.bookings.every(isTheirs)) throw notFound('cart', id);
  return cart;
}

export function recordBooking(context: DecisionContext, event: BookingEvent): Booking {
  const { bookingId } = event.data;
  const before = cartOf(context, bookingId);
  const after = context.record(Cart, cartIdOf(bookingId), event);
  const booking = bookingIn(after, bookingId)!;
  const was = bookingIn(before, bookingId);
  if (booking.promo ?? was?.promo) followUses(context, before.bookings, after.bookings);
  followHeldMove(context, bookingId, was?.heldMove, booking.heldMove);
  return booking;
}

export const dropMove = (context: DecisionContext, { id: bookingId }: Booking) =>
  recordBooking(context, { type: 'MoveDropped', data: { bookingId } });

export function recordPayment(context: DecisionContext, event: PaymentEvent): Payment {
  const { paymentId } = event.data;
  const cart = context.record(Cart, cartIdOf(paymentId), event);
  const payment = paymentIn(cart, paymentId)!;
  // A payment that is over, and has not made its move, never will.
  if (payment.purpose === 'move' && !isInFlight(payment)) {
    const waiting = cart.bookings.find(({ heldMove }) => heldMove?.awaits === paymentId);
    if (waiting) dropMove(context, waiting);
  }
  return payment;
}

export const nextPaymentId = (context: DecisionContext, cartId: string) =>
  `${cartId}-P${context.read(Cart, cartId).payments.length + 1}`;
