/**
 * What disputes do to a payment. A refund is promised as if there were no dispute. While one is open the
 * refund waits, and money that is lost counts towards it. So if a loss is overturned, the refund is owed again.
 */
import { sum } from '../values.js';
import type { Payment, Refund } from './payment.js';

export interface Dispute {
  readonly id: string;
  readonly amount: number;
  readonly status: string;
  readonly reason: string;
  /** When Stripe must have the evidence. */
  readonly respondBy?: number;
}

/** An inquiry (`warning_*`) takes no money, and a refund is Stripe's advice for ending it. */
const isOpen = ({ status }: Dispute) =>
  !status.startsWith('warning_') && !['won', 'lost', 'prevented'].includes(status);

const amountOf = (parts: readonly { amount: number }[]) => sum(parts.map(({ amount }) => amount));

export const openDisputeOf = ({ disputes }: Payment) => disputes.find(isOpen);

/** What the payer's bank has taken back until it decides. */
export const disputedOf = ({ disputes }: Payment) => amountOf(disputes.filter(isOpen));

/** What lost disputes have given back, less any part that staff recorded as a refund under the dispute's id. */
export const lostOf = ({ disputes, refunds }: Payment) =>
  sum(
    disputes
      .filter(({ status }) => status === 'lost')
      .map(({ id, amount }) =>
        Math.max(0, amount - amountOf(refunds.filter(({ reference }) => reference === id))),
      ),
  );

/** Neither at Stripe, nor on its way there. */
export const isUnsent = ({ status }: Refund) =>
  status === 'awaiting_dispute' || status === 'refund_due' || status === 'failed';

/** How much of each unsent refund the payer already has through lost disputes, and how much of the loss is left. */
export function lossesAgainstRefunds(payment: Payment) {
  const waits = ({ status }: Refund) => Number(status === 'awaiting_dispute');
  const unsent = payment.refunds.filter((refund) => isUnsent(refund) && !refund.onTopOfLoss);
  const covered = new Map<Refund, number>();
  let left = lostOf(payment);
  for (const refund of unsent.sort((a, b) => waits(b) - waits(a))) {
    covered.set(refund, Math.min(left, refund.amount));
    left -= covered.get(refund)!;
  }
  return { covered, left };
}

export const chargedBackOf = (payment: Payment, refund: Refund) =>
  lossesAgainstRefunds(payment).covered.get(refund) ?? 0;

/** A refund's status once disputes are taken into account. This is the one to show and to act on. */
export function refundStatusOf(payment: Payment, refund: Refund): Refund['status'] {
  if (!payment.disputes.length || !isUnsent(refund)) return refund.status;
  if (chargedBackOf(payment, refund) === refund.amount) return 'charged_back';
  return openDisputeOf(payment) ? 'awaiting_dispute' : refund.status;
}
