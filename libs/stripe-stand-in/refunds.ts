import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import { isDisputed } from './disputes.js';
import type { Refund } from './objects.js';
import { behaviourOf } from './payment-methods.js';

type NewRefund = Pick<Refund, 'payment_intent'> & Partial<Pick<Refund, 'amount' | 'metadata'>>;
export type RefundOutcome = 'succeeded' | 'failed' | 'canceled';

const hasFailed = ({ status }: Refund) => status === 'failed' || status === 'canceled';

export function createRefund(account: Account, params: NewRefund): Refund {
  const intent = account.get('payment_intent', params.payment_intent);
  const left = account
    .all('refund')
    .filter((refund) => refund.payment_intent === intent.id && !hasFailed(refund))
    .reduce((rest, refund) => rest - refund.amount, intent.amount_received);
  const { amount = left, metadata = {} } = params;

  if (intent.status !== 'succeeded') throw invalidRequest('There is no successful charge to refund.');
  if (isDisputed(account, intent.id)) {
    throw invalidRequest('The charge has been charged back.', { code: 'charge_disputed' });
  }
  if (left === 0) {
    throw invalidRequest('The charge has already been refunded.', { code: 'charge_already_refunded' });
  }
  if (amount > left) {
    throw invalidRequest(`The refund (${amount}) is greater than the unrefunded amount (${left}).`, {
      param: 'amount',
    });
  }

  const { refunds } = behaviourOf(account, intent);
  const refund: Refund = {
    ...account.stamp('re'),
    object: 'refund',
    payment_intent: intent.id,
    amount,
    currency: intent.currency,
    metadata,
    status: refunds === 'wait' ? 'pending' : 'succeeded',
  };
  account.publish('refund', refund, 'refund.created');
  // The caller is still told that it succeeded, and learns better only from the events.
  if (refunds === 'fail') settleRefund(account, refund.id, 'failed');
  return refund;
}

export function settleRefund(account: Account, id: string, status: RefundOutcome): Refund {
  const refund = account.get('refund', id);
  const possible = refund.status === 'pending' || (refund.status === 'succeeded' && status === 'failed');
  if (!possible) throw invalidRequest(`A refund cannot go from ${refund.status} to ${status}.`);
  if (status !== 'failed') return account.publish('refund', { ...refund, status }, 'refund.updated');

  const failed = { ...refund, status, failure_reason: 'expired_or_canceled_card' };
  return account.publish('refund', failed, 'refund.updated', 'refund.failed');
}
