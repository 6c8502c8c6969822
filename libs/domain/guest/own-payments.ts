/** The payments that a guest link may see and finish. */
import { cartOf, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { isInFlight, type Payment } from '../payment/payment.js';
import { notFound } from '../refusal.js';
import { lastRenewalOf } from './renewal.js';

/** Those for its booking or its renewal, and for nothing else, that its present customer was asked to make. */
export function ownPayment(context: DecisionContext, bookingId: string, intentId: string): Payment {
  const renewalId = lastRenewalOf(context, readBooking(context, bookingId))?.id;
  const paymentsFor = (id: string) =>
    cartOf(context, id).payments.filter(({ shares }) => shares.every((share) => share.bookingId === id));
  const payment = [bookingId, renewalId]
    .flatMap((id) => (id ? paymentsFor(id) : []))
    .find((each) => each.intentId === intentId && each.purpose !== 'scheduled' && !each.formerCustomerId);
  if (!payment) throw notFound('payment', intentId);
  return payment;
}

export const PAYMENT_STATES = ['open', 'processing', 'authorised', 'paid', 'returned', 'withdrawn'] as const;

export function stateOf(payment: Payment): (typeof PAYMENT_STATES)[number] {
  if (payment.status === 'received') return payment.unapplied ? 'returned' : 'paid';
  if (!isInFlight(payment)) return 'withdrawn';
  if (payment.status === 'authorised') return 'authorised';
  return payment.processing ? 'processing' : 'open';
}
