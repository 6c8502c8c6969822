/**
 * What Stripe says of an intent, by webhook or when asked. Reports come twice and out of order, so
 * none can undo a payment that has been received or voided.
 */
import { isLiveHold, stands } from '../booking/booking.js';
import { whyTimeIsLost } from '../booking/lost-time.js';
import { cancel, submit } from '../booking/transitions.js';
import { cartOf, nextPaymentId, readPayment, recordPayment } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { isInFlight, type Payment } from './payment.js';
import { bookingsOf, isStillOwed, receive } from './receive.js';
import { requestRefund } from './refunds.js';
import { noteFailedCharge, noteRefusedCharge } from './scheduled-charge.js';
import { holdForDebit, holdForRedirect, stopHoldingForDebit } from './slow-banks.js';

export interface IntentReport {
  readonly id: string;
  readonly status: string;
  readonly amountReceived: number;
  readonly amountCapturable: number;
  readonly currency: string;
  readonly customerId: string | null;
  readonly paymentMethodId: string | null;
  readonly declineCode: string | null;
  readonly declined: boolean;
}

const paymentWith = (ledger: Ledger, inCart: string, intentId: string) =>
  cartOf(ledger, inCart).payments.find((payment) => payment.intentId === intentId);

/** An intent can enter and leave `processing` many times, so a report of either may be older than what we know. */
export const isInDoubt = (payment: Payment, { status }: IntentReport) =>
  isInFlight(payment) &&
  (payment.processing
    ? status.startsWith('requires_')
    : payment.decline !== undefined && status === 'processing');

export function openPayment(ledger: Ledger, paymentId: string, intentId: string): Payment {
  const payment = readPayment(ledger, paymentId);
  if (payment.status !== 'requested') return payment;
  // After a restore, an idempotency key can bring back an intent whose money is already recorded.
  if (paymentWith(ledger, paymentId, intentId))
    return recordPayment(ledger, { type: 'PaymentVoided', data: { paymentId } });
  return recordPayment(ledger, { type: 'PaymentOpened', data: { paymentId, intentId } });
}

/** Returns the error, if one kept money from being applied. */
export function noteIntent(ledger: Ledger, paymentId: string, intent: IntentReport): unknown {
  const known = paymentWith(ledger, paymentId, intent.id);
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

/**
 * Money for a request that the log does not have, as after a restore. Its payer believes that they have a
 * booking, so it is not sent back unseen: the refund waits for staff.
 */
export function noteUnknownIntent(ledger: Ledger, cartId: string, intent: IntentReport) {
  const { id: intentId, status, amountReceived: amount, currency } = intent;
  if (status !== 'succeeded' || paymentWith(ledger, cartId, intentId)) return;
  const paymentId = nextPaymentId(ledger, cartId);
  const payment = recordPayment(ledger, {
    type: 'PaymentReceived',
    data: { paymentId, intentId, amount, currency, shares: [], unapplied: 'unknown_payment' },
  });
  requestRefund(ledger, payment, { amount, shares: [], cause: 'unapplied', manual: true });
}

function follow(ledger: Ledger, known: Payment, intent: IntentReport) {
  if (intent.status === 'canceled') {
    if (known.processing)
      noteRefusedCharge(ledger, known.id, { code: 'canceled', message: 'It was cancelled at Stripe.' });
    failPayment(ledger, readPayment(ledger, known.id));
  }
  if (intent.status === 'requires_capture' && known.status === 'open') authorise(ledger, known, intent);
  if (intent.status === 'requires_payment_method' || intent.status === 'requires_action')
    noteFailedAttempt(ledger, known, intent);
  // Only what is quick, such as a card, can be authorised first.
  if (intent.status === 'processing' && !known.manualCapture) holdForDebit(ledger, known);
  else if (intent.status === 'processing' || intent.status === 'requires_action')
    holdForRedirect(ledger, known);
}

/** A customer at the form sees a decline and tries again, so only those that nobody sees are recorded. */
function noteFailedAttempt(
  ledger: Ledger,
  payment: Payment,
  { status, declined, declineCode }: IntentReport,
) {
  const { id: paymentId, purpose, processing, decline } = payment;
  const isOpenCharge = purpose === 'scheduled' && !decline;
  if (processing || (isOpenCharge && (declined || status === 'requires_action'))) {
    recordPayment(ledger, { type: 'PaymentDeclined', data: { paymentId, reason: declineCode ?? status } });
    stopHoldingForDebit(ledger, payment);
  } else if (isOpenCharge && declineCode) {
    noteRefusedCharge(ledger, paymentId, {
      code: declineCode,
      message: `The charge failed with ${declineCode}.`,
    });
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
  if (payment.purpose === 'scheduled' && payment.decline && isStillOwed(ledger, payment))
    noteFailedCharge(ledger, bookingsOf(ledger, payment)[0]!);
}

/** A request whose authorisation is gone must not stay with the owner, who would approve it unpaid. */
function endUnpaidRequest(ledger: Ledger, payment: Payment) {
  stopHoldingForDebit(ledger, payment);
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

/** Stripe would not make the intent, or would not charge it. One that exists is voided once it is cancelled. */
export function noteRefusal(ledger: Ledger, paymentId: string, refusal: NonNullable<Payment['refusal']>) {
  const payment = readPayment(ledger, paymentId);
  noteRefusedCharge(ledger, paymentId, refusal);
  if (payment.status === 'requested') failPayment(ledger, payment);
}

/** `attempt` is the one that failed, so that two workers who saw one failure raise it once. */
export function noteSpentKey(ledger: Ledger, paymentId: string, attempt: number, refundId?: string) {
  const payment = readPayment(ledger, paymentId);
  const call = payment.refunds.find(({ id }) => id === refundId) ?? payment;
  if (call.attempt === attempt)
    recordPayment(ledger, { type: 'StripeCallFailed', data: { paymentId, refundId } });
}
