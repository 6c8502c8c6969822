/**
 * What Stripe says of an intent, by webhook or when asked. Reports come twice and out of order, so
 * each is only ever allowed to move a payment forward.
 */
import { isLiveHold, stands } from '../booking/booking.js';
import { whyTimeIsLost } from '../booking/lost-time.js';
import { cancel, extendTo, submit } from '../booking/transitions.js';
import { cartOf, readPayment, recordPayment } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { HOUR } from '../time.js';
import { isInFlight, type Payment } from './payment.js';
import { bookingsOf, isStillOwed, receive } from './receive.js';
import { noteFailedCharge } from './scheduled-charge.js';

/** How long after checkout a slow bank may keep a seat. */
const SLOW_BANK_MS = 2 * HOUR;

export interface IntentReport {
  readonly id: string;
  readonly status: string;
  readonly amountReceived: number;
  readonly amountCapturable: number;
  readonly currency: string;
  readonly customerId: string | null;
  readonly paymentMethodId: string | null;
}

export function openPayment(ledger: Ledger, paymentId: string, intentId: string): Payment {
  const payment = readPayment(ledger, paymentId);
  if (payment.status !== 'requested') return payment;
  return recordPayment(ledger, { type: 'PaymentOpened', data: { paymentId, intentId } });
}

/** Returns the error, if one kept money from being applied. */
export function noteIntent(ledger: Ledger, paymentId: string, intent: IntentReport): unknown {
  const known = cartOf(ledger, paymentId).payments.find(({ intentId }) => intentId === intent.id);
  if (intent.status === 'succeeded' && known?.status !== 'received') {
    const {
      id: intentId,
      amountReceived: amount,
      currency,
      customerId: stripeCustomerId,
      paymentMethodId,
    } = intent;
    const savedMethod =
      stripeCustomerId && paymentMethodId ? { stripeCustomerId, paymentMethodId } : undefined;
    const fault = receive(ledger, known ?? readPayment(ledger, paymentId), {
      intentId,
      amount,
      currency,
      savedMethod,
    });
    if (known && isInFlight(known)) endUnpaidRequest(ledger, known);
    return fault;
  }
  if (known && isInFlight(known)) follow(ledger, known, intent);
  return undefined;
}

function follow(ledger: Ledger, known: Payment, intent: IntentReport) {
  if (intent.status === 'canceled') failPayment(ledger, known);
  if (intent.status === 'requires_capture' && known.status === 'open') authorise(ledger, known, intent);
  if (intent.status === 'processing' || intent.status === 'requires_action') {
    for (const booking of bookingsOf(ledger, known).filter((each) => isLiveHold(each, ledger.now))) {
      extendTo(ledger, booking, booking.account!.firstCheckoutAt! + SLOW_BANK_MS);
    }
  }
}

/** An authorisation that submits nothing is released, by `nextStep`. */
function authorise(ledger: Ledger, payment: Payment, { amountCapturable, currency }: IntentReport) {
  recordPayment(ledger, { type: 'PaymentAuthorised', data: { paymentId: payment.id } });
  if (!payment.manualCapture || amountCapturable !== payment.amount || currency !== payment.currency) return;
  for (const booking of bookingsOf(ledger, payment))
    if (isLiveHold(booking, ledger.now) && !whyTimeIsLost(ledger, booking)) submit(ledger, booking);
}

function failPayment(ledger: Ledger, payment: Payment) {
  recordPayment(ledger, { type: 'PaymentVoided', data: { paymentId: payment.id } });
  endUnpaidRequest(ledger, payment);
  if (payment.purpose === 'scheduled' && isStillOwed(ledger, payment))
    noteFailedCharge(ledger, bookingsOf(ledger, payment)[0]!);
}

/** A request whose authorisation is gone must not stay with the owner, who would approve it unpaid. */
function endUnpaidRequest(ledger: Ledger, payment: Payment) {
  for (const booking of bookingsOf(ledger, payment)) {
    if (booking.status === 'pending_approval' && stands(booking, ledger.now)) {
      cancel(ledger, booking, { by: 'system', cause: 'payment_failed' });
    }
  }
}

/** Nobody can pay a request that has no intent, so it is voided without asking Stripe. */
export function voidUnopened(ledger: Ledger, paymentId: string) {
  if (readPayment(ledger, paymentId).status === 'requested')
    recordPayment(ledger, { type: 'PaymentVoided', data: { paymentId } });
}

/** Stripe would not make the intent. */
export function failUnopened(ledger: Ledger, paymentId: string) {
  const payment = readPayment(ledger, paymentId);
  if (payment.status === 'requested') failPayment(ledger, payment);
}

/** `attempt` is the one that failed, so that two workers who saw one failure raise it once. */
export function noteSpentKey(ledger: Ledger, paymentId: string, attempt: number, refundId?: string) {
  const payment = readPayment(ledger, paymentId);
  const call = payment.refunds.find(({ id }) => id === refundId) ?? payment;
  if (call.attempt === attempt)
    recordPayment(ledger, { type: 'StripeCallFailed', data: { paymentId, refundId } });
}
