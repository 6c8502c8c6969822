import type { Payment } from '../api/types.js';

export type Concern = Payment['attention'][number];

/** What each entry of the attention list is called on Today, and what staff should do about it. */
export const CONCERNS: Partial<Record<Concern, { label: string; description: string }>> = {
  refund_due: { label: 'Refunds to make', description: 'Give the money back, then record it' },
  refund_failed: { label: 'Failed refunds', description: 'Send them again, or pay another way' },
  dispute: { label: 'Disputes', description: 'Answer them at Stripe before their deadline' },
  charge_refused: { label: 'Refused charges', description: 'Stripe would not charge a balance' },
  unknown_payment: { label: 'Unknown payments', description: 'Money that belongs to no booking here' },
};
