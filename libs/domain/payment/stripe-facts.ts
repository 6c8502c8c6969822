/**
 * What Stripe says, by webhook or when asked. Reports come twice and out of order, so each is only
 * ever allowed to move a payment forward.
 */
import { isLiveHold, stands } from '../booking/booking.js';
import { cancel, extendTo, submit } from '../booking/transitions.js';
import { cartOf, readPayment, recordPayment } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { HOUR } from '../time.js';
import { isInFlight, type Payment, type Refund, waitsForStaff } from './payment.js';
import { bookingsOf, isStillOwed, receive } from './receive.js';
import { requestRefund, sharesForOutsideRefund } from './refunds.js';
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
    if (isLiveHold(booking, ledger.now)) submit(ledger, booking);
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

export interface RefundReport {
  readonly id: string;
  readonly amount: number;
  readonly status: string;
  readonly failureReason: string | null;
}

/** `ownId` is the refund of ours that the report names, if it names one. */
export function noteRefund(ledger: Ledger, paymentId: string, report: RefundReport, ownId?: string) {
  const payment = readPayment(ledger, paymentId);
  // Older API versions report the release of an authorisation as a refund.
  if (payment.status !== 'received') return;
  const failed = report.status === 'failed' || report.status === 'canceled';
  let refund = payment.refunds.find(
    ({ stripeRefundId, reference }) => (stripeRefundId ?? reference) === report.id,
  );
  if (!refund) {
    const own = payment.refunds.find(({ id, status }) => id === ownId && status === 'requested');
    const refundId = (own ?? adoptOutsideRefund(ledger, payment, report.amount)).id;
    const data = { paymentId, refundId, stripeRefundId: report.id };
    refund = recordPayment(ledger, { type: 'RefundStarted', data }).refunds.find(
      ({ id }) => id === refundId,
    )!;
  }

  if (failed) failRefund(ledger, paymentId, refund.id, report.failureReason ?? report.status, refund.status);
  else if (report.status === 'succeeded' && refund.status === 'pending') {
    recordPayment(ledger, { type: 'RefundSucceeded', data: { paymentId, refundId: refund.id } });
  }
}

/** Fails a refund, provided that it is still in the status that the caller saw. */
export function failRefund(
  ledger: Ledger,
  paymentId: string,
  refundId: string,
  failure: string,
  seen: Refund['status'],
) {
  const { status } = readPayment(ledger, paymentId).refunds.find(({ id }) => id === refundId)!;
  if (status !== seen || status === 'failed' || status === 'replaced') return;
  recordPayment(ledger, { type: 'RefundFailed', data: { paymentId, refundId, failure } });
}

/** A refund made in Stripe's dashboard settles one of the same amount that was waiting for staff. */
function adoptOutsideRefund(ledger: Ledger, payment: Payment, amount: number): Refund {
  const owed = payment.refunds.find((refund) => waitsForStaff(refund) && refund.amount === amount);
  if (owed)
    recordPayment(ledger, { type: 'RefundReplaced', data: { paymentId: payment.id, refundId: owed.id } });
  const { shares, cause } = owed ?? {
    shares: sharesForOutsideRefund(payment, amount),
    cause: 'in_stripe' as const,
  };
  return requestRefund(ledger, payment, { amount, shares, cause, manual: true });
}

export interface DisputeReport {
  readonly id: string;
  readonly amount: number;
  readonly status: string;
  readonly reason: string;
}

const isOver = ({ status }: { status: string }) =>
  ['won', 'lost', 'warning_closed', 'prevented'].includes(status);

/** A dispute is recorded when it opens and when it ends. */
export function noteDispute(ledger: Ledger, paymentId: string, report: DisputeReport) {
  const { id: disputeId, amount, status, reason } = report;
  const known = readPayment(ledger, paymentId).disputes.find(({ id }) => id === disputeId);
  if (known && (isOver(known) || !isOver(report))) return;
  recordPayment(ledger, { type: 'DisputeRecorded', data: { paymentId, disputeId, amount, status, reason } });
}
