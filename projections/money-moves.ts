import type { Booking } from '#libs/domain/booking/booking.js';
import { bookingIn, type Cart, type CartEvent, isPaymentEvent, paymentIn } from '#libs/domain/cart/cart.js';
import type { Account } from '#libs/domain/payment/account.js';
import { lostOf } from '#libs/domain/payment/disputes.js';
import { type Payment, refundedOf } from '#libs/domain/payment/payment.js';
import { MINUTE } from '#libs/domain/time.js';
import type { EventIn } from './projection.js';

/** Sums are kept by the quarter of an hour, from which the days of any time zone can be made. */
export const QUARTER_MS = 15 * MINUTE;

export const quarterOf = (instant: number) => instant - (instant % QUARTER_MS);

export interface Amounts {
  readonly received: number;
  /** Negative when a refund that had succeeded fails, and the money comes back. */
  readonly refunded: number;
  /** To disputes. Negative when a lost dispute is won after all. */
  readonly lost: number;
}

export const netOf = ({ received, refunded, lost }: Amounts) => received - refunded - lost;

/** Money that came or went with one event. */
export interface MoneyMove extends Amounts {
  readonly at: number;
  /** The event's, in its cart's stream. */
  readonly version: number;
  readonly payment: Payment;
  /** By how much it changed what the business holds for each booking. */
  readonly shares: readonly { booking: Booking; net: number }[];
}

const amountsOf = (payment?: Payment): Amounts =>
  payment?.status === 'received'
    ? { received: payment.amount, refunded: refundedOf(payment), lost: lostOf(payment) }
    : { received: 0, refunded: 0, lost: 0 };

const heldFor = (account?: Account) =>
  account ? account.paid - account.refunded - (account.disputes?.lost ?? 0) : 0;

/** It compares the cart before and after the event, so whatever the rules count as money moving is counted here. */
export function moneyMovedBy(event: EventIn<CartEvent>, before: Cart, after: Cart): MoneyMove[] {
  if (!isPaymentEvent(event)) return [];
  const payment = paymentIn(after, event.data.paymentId)!;
  const [was, is] = [amountsOf(paymentIn(before, payment.id)), amountsOf(payment)];
  const moved = {
    received: is.received - was.received,
    refunded: is.refunded - was.refunded,
    lost: is.lost - was.lost,
  };
  // A withheld refund moves money only between bookings, which may be different owners'.
  if (!Object.values(moved).some(Boolean) && event.type !== 'RefundWithheld') return [];
  const shares = payment.shares.map(({ bookingId }) => {
    const booking = bookingIn(after, bookingId)!;
    return { booking, net: heldFor(booking.account) - heldFor(bookingIn(before, bookingId)!.account) };
  });
  return [{ ...moved, at: event.recordedAt, version: event.version, payment, shares }];
}
