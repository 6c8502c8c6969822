/** What Stripe says of a dispute. Its latest report counts, even after `lost`, because a loss can be overturned. */
import { readPayment, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { chargedBackOf, type Dispute, isUnsent, openDisputeOf } from '../payment/disputes.js';
import type { Payment, Refund } from '../payment/payment.js';
import { inProportion } from '../payment/shares.js';
import { promiseRefund, unsentPartOf } from './refunds.js';

export const knownDispute = ({ disputes }: Payment, { id }: Dispute) =>
  disputes.find((each) => each.id === id);

export const isSameDispute = (known: Dispute | undefined, report: Dispute | undefined) =>
  known?.status === report?.status && known?.amount === report?.amount;

const USUAL_ORDER = [
  'warning_needs_response',
  'warning_under_review',
  'warning_closed',
  'needs_response',
  'under_review',
  'prevented',
  'lost',
  'appeal_needs_response',
  'appeal_under_review',
  'won',
];

/** The best guess at the newer of two reports, for when Stripe will not say how the dispute stands. */
export const likelyLatest = (known: Dispute, report: Dispute) =>
  USUAL_ORDER.indexOf(report.status) < USUAL_ORDER.indexOf(known.status) ? known : report;

export function noteDispute(context: DecisionContext, paymentId: string, report: Dispute) {
  if (isSameDispute(knownDispute(readPayment(context, paymentId), report), report)) return;
  const { id: disputeId, amount, status, reason, respondBy } = report;
  const payment = recordPayment(context, {
    type: 'DisputeRecorded',
    data: { paymentId, disputeId, amount, status, reason, respondBy },
  });
  if (!openDisputeOf(payment)) releaseRefunds(context, payment);
}

/** Stripe's reasons for failing a refund because of a dispute, which we may not have heard of by then. */
const DISPUTE_FAILURES = ['charge_disputed', 'charge_for_pending_refund_disputed'];

/** Sends the refunds that waited for the outcome, less what the payer got by winning. */
function releaseRefunds(context: DecisionContext, payment: Payment) {
  const { id: paymentId, currency } = payment;
  const isReleased = (refund: Refund) => {
    const chargedBack = chargedBackOf(payment, refund);
    const waited = refund.status === 'awaiting_dispute' || DISPUTE_FAILURES.includes(refund.failure ?? '');
    return isUnsent(refund) && chargedBack < refund.amount && (waited || chargedBack > 0);
  };
  const released = payment.refunds.filter(isReleased);
  for (const { id: refundId } of released)
    recordPayment(context, { type: 'RefundReplaced', data: { paymentId, refundId } });
  for (const { shares, cause, ...refund } of released) {
    const amount = Math.min(refund.amount, unsentPartOf(readPayment(context, paymentId)));
    if (amount > 0)
      promiseRefund(context, paymentId, {
        amount,
        cause,
        shares: inProportion({ amount, currency }, shares),
      });
  }
}
