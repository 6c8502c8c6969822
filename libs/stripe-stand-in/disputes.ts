import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import type { Dispute } from './objects.js';

export function openDispute(account: Account, intentId: string): Dispute {
  const { status, amount_received, currency } = account.get('payment_intent', intentId);
  if (status !== 'succeeded') throw invalidRequest('Only a successful payment can be disputed.');
  const dispute: Dispute = {
    ...account.stamp('du'),
    object: 'dispute',
    payment_intent: intentId,
    amount: amount_received,
    currency,
    status: 'needs_response',
    reason: 'fraudulent',
  };
  return account.publish('dispute', dispute, 'charge.dispute.created');
}

export function closeDispute(account: Account, id: string, status: 'won' | 'lost'): Dispute {
  const dispute = account.get('dispute', id);
  if (dispute.status !== 'needs_response') throw invalidRequest('This dispute is already closed.');
  return account.publish('dispute', { ...dispute, status }, 'charge.dispute.closed');
}

export const isDisputed = (account: Account, intentId: string): boolean =>
  account
    .all('dispute')
    .some(({ payment_intent, status }) => payment_intent === intentId && status !== 'won');
