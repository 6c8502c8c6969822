/**
 * What Stripe says of an intent, by webhook or when asked. Reports come twice and out of order, so
 * none can undo a payment that has been received or voided.
 */
import { isActive, isLiveHold } from '../booking/booking.js';
import { whyTimeIsLost } from '../booking/lost-time.js';
import { cartOf, nextPaymentId, readPayment, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { isInFlight, type Payment } from '../payment/payment.js';
import { requestRefund } from '../refunding/refunds.js';
import { cancel, submit } from '../selling/transitions.js';
import { noteFailedCard } from './card-attempts.js';
import { bookingsOf, isStillOwed, receive } from './receive.js';
import { noteFailedCharge, noteRefusedCharge } from './scheduled-charge.js';
import { holdForDebit, holdForRedirect, stopHoldingForCheckout, stopHoldingForDebit } from './slow-banks.js';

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
  readonly failedAttemptId?: string | null;
}

const paymentWith = (context: DecisionContext, inCart: string, intentId: string) =>
  cartOf(context, inCart).payments.find((payment) => payment.intentId === intentId);

/** An intent can enter and leave `processing` many times, so a report of either may be older than what we know. */
export const isInDoubt = (payment: Payment, { status }: IntentReport) =>
  isInFlight(payment) &&
  (payment.processing
    ? status.startsWith('requires_')
    : payment.decline !== undefined && status === 'processing');

export function openPayment(context: DecisionContext, paymentId: string, intentId: string): Payment {
  const payment = readPayment(context, paymentId);
  if (payment.status !== 'requested') return payment;
  // After a restore, an idempotency key can bring back an intent whose money is already recorded.
  if (paymentWith(context, paymentId, intentId))
    return recordPayment(context, { type: 'PaymentVoided', data: { paymentId } });
  return recordPayment(context, { type: 'PaymentOpened', data: { paymentId, intentId } });
}

/** Returns the error, if one kept money from being applied. */
export function noteIntent(context: DecisionContext, paymentId: string, intent: IntentReport): unknown {
  const known = paymentWith(context, paymentId, intent.id);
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
    const fault = receive(context, known ?? readPayment(context, paymentId), {
      intentId,
      amount,
      currency,
      savedMethod,
    });
    if (known && isInFlight(known)) endUnpaidRequest(context, known);
    return fault;
  }
  if (known && isInFlight(known)) follow(context, known, intent);
  return undefined;
}

/**
 * Money for a request that the log does not have, as after a restore. Its payer believes that they have a
 * booking, so it is not sent back unseen: the refund waits for staff.
 */
export function noteUnknownIntent(context: DecisionContext, cartId: string, intent: IntentReport) {
  const { id: intentId, status, amountReceived: amount, currency } = intent;
  if (status !== 'succeeded' || paymentWith(context, cartId, intentId)) return;
  const paymentId = nextPaymentId(context, cartId);
  const payment = recordPayment(context, {
    type: 'PaymentReceived',
    data: {
      paymentId,
      tender: 'stripe',
      intentId,
      amount,
      currency,
      shares: [],
      unapplied: 'unknown_payment',
    },
  });
  requestRefund(context, payment, { amount, shares: [], cause: 'unapplied', manual: true });
}

function follow(context: DecisionContext, known: Payment, intent: IntentReport) {
  noteFailedCard(context, known, intent.failedAttemptId);
  if (intent.status === 'canceled') {
    if (known.processing)
      noteRefusedCharge(context, known.id, { code: 'canceled', message: 'It was cancelled at Stripe.' });
    failPayment(context, readPayment(context, known.id));
  }
  if (intent.status === 'requires_capture' && known.status === 'open') authorise(context, known, intent);
  if (intent.status === 'requires_payment_method' || intent.status === 'requires_action')
    noteFailedAttempt(context, known, intent);
  // Only a method that answers at once, such as a card, can be authorised first and captured later.
  if (intent.status === 'processing' && !known.manualCapture) holdForDebit(context, known);
  else if (intent.status === 'processing' || intent.status === 'requires_action')
    holdForRedirect(context, known);
}

/** A customer at the form sees a decline and tries again, so only those that nobody sees are recorded. */
function noteFailedAttempt(
  context: DecisionContext,
  payment: Payment,
  { status, declined, declineCode }: IntentReport,
) {
  const { id: paymentId, purpose, processing, decline } = payment;
  const isOpenCharge = purpose === 'scheduled' && !decline;
  if (processing || (isOpenCharge && (declined || status === 'requires_action'))) {
    recordPayment(context, { type: 'PaymentDeclined', data: { paymentId, reason: declineCode ?? status } });
    stopHoldingForDebit(context, payment);
  } else if (isOpenCharge && declineCode) {
    noteRefusedCharge(context, paymentId, {
      code: declineCode,
      message: `The charge failed with ${declineCode}.`,
    });
  }
}

/** An authorisation that submits nothing is released, by `nextStep`. */
function authorise(context: DecisionContext, payment: Payment, { amountCapturable, currency }: IntentReport) {
  recordPayment(context, { type: 'PaymentAuthorised', data: { paymentId: payment.id } });
  if (!payment.manualCapture || amountCapturable !== payment.amount || currency !== payment.currency) return;
  for (const booking of bookingsOf(context, payment))
    if (isLiveHold(booking, context.now) && !whyTimeIsLost(context, booking)) submit(context, booking);
}

function failPayment(context: DecisionContext, payment: Payment) {
  recordPayment(context, { type: 'PaymentVoided', data: { paymentId: payment.id } });
  endUnpaidRequest(context, payment);
  stopHoldingForCheckout(context, payment);
  if (payment.purpose === 'scheduled' && payment.decline && isStillOwed(context, payment))
    noteFailedCharge(context, bookingsOf(context, payment)[0]!);
}

/** A request whose authorisation is gone must not stay with the owner, who would approve it unpaid. */
function endUnpaidRequest(context: DecisionContext, payment: Payment) {
  stopHoldingForDebit(context, payment);
  for (const booking of bookingsOf(context, payment)) {
    if (booking.status === 'pending_approval' && isActive(booking, context.now)) {
      cancel(context, booking, { by: 'system', cause: 'payment_failed' });
    }
  }
}

/** Nobody can pay a request that has no intent, so it is voided without asking Stripe. */
export function voidUnopened(context: DecisionContext, paymentId: string) {
  if (readPayment(context, paymentId).status !== 'requested') return;
  stopHoldingForCheckout(context, recordPayment(context, { type: 'PaymentVoided', data: { paymentId } }));
}

/** Stripe would not make the intent, or would not charge it. One that exists is voided once it is cancelled. */
export function noteRefusal(
  context: DecisionContext,
  paymentId: string,
  refusal: NonNullable<Payment['refusal']>,
) {
  const payment = readPayment(context, paymentId);
  noteRefusedCharge(context, paymentId, refusal);
  if (payment.status === 'requested') failPayment(context, payment);
}

/**
 * Stripe has stored an error under an idempotency key, so the next call needs a new one. `attempt` is the one that
 * failed, so that two workers who saw the same failure raise the count only once.
 */
export function noteSpentKey(
  context: DecisionContext,
  paymentId: string,
  attempt: number,
  refundId?: string,
) {
  const payment = readPayment(context, paymentId);
  const call = payment.refunds.find(({ id }) => id === refundId) ?? payment;
  if (call.attempt === attempt)
    recordPayment(context, { type: 'StripeCallFailed', data: { paymentId, refundId } });
}
