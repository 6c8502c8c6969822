import { daysLater } from '#libs/time-zones/wall-clock.js';
import { balanceOf, type Booking, hasBegun, isCommitted } from '../booking/booking.js';
import { cartOf, nextPaymentId, readPayment, recordBooking, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { isFor, isInFlight, type Payment } from '../payment/payment.js';
import { cancel } from '../selling/transitions.js';
import { HOUR } from '../time.js';

const RETRY_MS = 12 * HOUR;
const GIVE_UP_MS = 48 * HOUR;

/** When the balance is next to be charged to the saved method, if ever. */
export function balanceChargeAt(booking: Booking): number | undefined {
  const { terms, time, account, chargeFailures } = booking;
  const daysBefore = terms.deposit?.chargeBalanceDaysBefore;
  if (daysBefore === undefined || !time || !account?.canChargeBalance) return undefined;
  if (!isCommitted(booking) || !balanceOf(booking)) return undefined;
  if (!chargeFailures) return daysLater(booking.timeZone, time.startsAt, -daysBefore);
  const lastTryAt = chargeFailures.firstAt + GIVE_UP_MS;
  return chargeFailures.lastAt < lastTryAt
    ? Math.min(chargeFailures.lastAt + RETRY_MS, lastTryAt)
    : undefined;
}

export function requestBalanceCharge(context: DecisionContext, booking: Booking) {
  const { id: bookingId, terms } = booking;
  const amount = balanceOf(booking);
  const saved = cartOf(context, bookingId).payments.findLast(
    (each) => each.savedMethod && isFor(each, bookingId),
  );
  recordPayment(context, {
    type: 'PaymentRequested',
    data: {
      paymentId: nextPaymentId(context, cartIdOf(bookingId)),
      purpose: 'scheduled',
      amount,
      currency: terms.price!.currency,
      shares: [{ bookingId, amount }],
      chargeTo: saved!.savedMethod,
    },
  });
}

/**
 * Stripe itself refused the charge. Unlike a bank's decline, that is not the customer's doing, so the booking
 * stays, nothing more is tried, and staff are told why.
 */
export function noteRefusedCharge(
  context: DecisionContext,
  paymentId: string,
  { code, message }: NonNullable<Payment['refusal']>,
) {
  const payment = readPayment(context, paymentId);
  if (payment.purpose === 'scheduled' && isInFlight(payment) && !payment.refusal)
    recordPayment(context, { type: 'ChargeRefused', data: { paymentId, code, message } });
}

/** A booking that has begun by the last failure stays, with its balance owed: cancelling would refund a used stay. */
export function noteFailedCharge(context: DecisionContext, booking: Booking) {
  // A move has put the due date off since the charge was made.
  if (!isCommitted(booking) || (!booking.chargeFailures && balanceChargeAt(booking)! > context.now)) return;
  const failed = recordBooking(context, { type: 'BalanceChargeFailed', data: { bookingId: booking.id } });
  if (!hasBegun(failed, context.now) && context.now >= failed.chargeFailures!.firstAt + GIVE_UP_MS) {
    cancel(context, failed, { by: 'system', cause: 'payment_failed' });
  }
}
