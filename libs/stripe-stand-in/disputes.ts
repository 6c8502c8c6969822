import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import type { Dispute } from './objects.js';

/** Where each status can lead. An inquiry can become a dispute, and a loss can be appealed or turn into a late win. */
export const NEXT_DISPUTE_STATUSES = {
  warning_needs_response: ['warning_under_review', 'warning_closed', 'needs_response'],
  warning_under_review: ['warning_closed', 'needs_response'],
  warning_closed: [],
  needs_response: ['under_review', 'won', 'lost', 'prevented'],
  under_review: ['won', 'lost'],
  lost: ['appeal_needs_response', 'won'],
  appeal_needs_response: ['appeal_under_review', 'lost'],
  appeal_under_review: ['won', 'lost'],
  won: [],
  prevented: [],
} as const;

export type DisputeStatus = keyof typeof NEXT_DISPUTE_STATUSES;

export interface NewDispute {
  /** All of the payment, unless only part of the order is disputed. */
  amount?: number;
  inquiry?: boolean;
}

const CLOSED = ['won', 'lost', 'warning_closed', 'prevented'];
const RESPONSE_SECONDS = 14 * 24 * 3600;

const statusFields = (status: DisputeStatus, now: number) => ({
  status,
  is_charge_refundable: status.startsWith('warning_') || status === 'won' || status === 'prevented',
  evidence_details: { due_by: status.endsWith('needs_response') ? now + RESPONSE_SECONDS : null },
});

export function openDispute(
  account: Account,
  intentId: string,
  { amount, inquiry }: NewDispute = {},
): Dispute {
  const { status, amount_received, currency } = account.get('payment_intent', intentId);
  if (status !== 'succeeded') throw invalidRequest('Only a successful payment can be disputed.');
  const stamp = account.stamp('du');
  const dispute: Dispute = {
    ...stamp,
    ...statusFields(inquiry ? 'warning_needs_response' : 'needs_response', stamp.created),
    object: 'dispute',
    payment_intent: intentId,
    amount: amount ?? amount_received,
    currency,
    reason: 'fraudulent',
  };
  return account.publish('dispute', dispute, 'charge.dispute.created');
}

export function moveDispute(account: Account, id: string, status: DisputeStatus): Dispute {
  const dispute = account.get('dispute', id);
  if (!NEXT_DISPUTE_STATUSES[dispute.status].some((next) => next === status))
    throw invalidRequest(`A dispute cannot go from ${dispute.status} to ${status}.`);
  return account.publish(
    'dispute',
    { ...dispute, ...statusFields(status, account.seconds()) },
    CLOSED.includes(status) ? 'charge.dispute.closed' : 'charge.dispute.updated',
  );
}

/** Opens the intent's dispute, or moves it on. Returns the intent. */
export function bringDisputeTo(account: Account, intentId: string, status: DisputeStatus) {
  const intent = account.get('payment_intent', intentId);
  const dispute = account.all('dispute').findLast(({ payment_intent }) => payment_intent === intentId);
  if (!dispute) {
    if (status !== 'needs_response' && status !== 'warning_needs_response')
      throw invalidRequest(
        'The payment has no dispute. One begins as needs_response or warning_needs_response.',
      );
    openDispute(account, intentId, { inquiry: status === 'warning_needs_response' });
  } else if (dispute.status !== status) moveDispute(account, dispute.id, status);
  return intent;
}

export const isDisputed = (account: Account, intentId: string): boolean =>
  account
    .all('dispute')
    .some(
      ({ payment_intent, status }) =>
        payment_intent === intentId && !statusFields(status, 0).is_charge_refundable,
    );
