/** What Stripe says of money that goes back. As with intents, a report can only move things forward. */
import { readPayment, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { isUnsent } from '../payment/disputes.js';
import { type Payment, type Refund, totalOf } from '../payment/payment.js';
import { sharesForOutsideRefund } from '../payment/shares.js';
import { requestRefund } from './refunds.js';

export interface RefundReport {
  readonly id: string;
  readonly amount: number;
  readonly status: string;
  readonly failureReason: string | null;
}

/** `ownId` is the refund of ours that the report names, if it names one. */
export function noteRefund(
  context: DecisionContext,
  paymentId: string,
  report: RefundReport,
  ownId?: string,
) {
  const payment = readPayment(context, paymentId);
  // Older API versions report the release of an authorisation as a refund.
  if (payment.status !== 'received') return;
  // Staff can cite Stripe's refund before we hear of it, and for less than it is. The rest is then news.
  const parts = () =>
    readPayment(context, paymentId).refunds.filter(
      ({ stripeRefundId, reference }) => (stripeRefundId ?? reference) === report.id,
    );
  const news = report.amount - totalOf(parts());
  if (news > 0) {
    const own = payment.refunds.find(({ id, status }) => id === ownId && status === 'requested');
    const refundId = (own ?? adoptOutsideRefund(context, payment, news)).id;
    recordPayment(context, {
      type: 'RefundStarted',
      data: { paymentId, refundId, stripeRefundId: report.id },
    });
  }

  const failed = report.status === 'failed' || report.status === 'canceled';
  for (const { id: refundId, status } of parts()) {
    if (failed) failRefund(context, paymentId, refundId, report.failureReason ?? report.status, status);
    else if (report.status === 'succeeded' && status === 'pending')
      recordPayment(context, { type: 'RefundSucceeded', data: { paymentId, refundId } });
  }
}

/** Fails a refund, provided that it is still in the status that the caller saw. */
export function failRefund(
  context: DecisionContext,
  paymentId: string,
  refundId: string,
  failure: string,
  seen: Refund['status'],
) {
  const { status } = readPayment(context, paymentId).refunds.find(({ id }) => id === refundId)!;
  if (status !== seen || status === 'failed' || status === 'replaced') return;
  recordPayment(context, { type: 'RefundFailed', data: { paymentId, refundId, failure } });
}

/** A refund made in Stripe's dashboard settles one of the same amount that was still to be made. */
function adoptOutsideRefund(context: DecisionContext, payment: Payment, amount: number): Refund {
  const owed = payment.refunds.find((refund) => isUnsent(refund) && refund.amount === amount);
  if (owed)
    recordPayment(context, { type: 'RefundReplaced', data: { paymentId: payment.id, refundId: owed.id } });
  const { shares, cause } = owed ?? {
    shares: sharesForOutsideRefund(payment, amount),
    cause: 'in_stripe' as const,
  };
  return requestRefund(context, payment, { amount, shares, cause, manual: true });
}
