// What Stripe tells us, in our own terms: ISO 4217 minor units and upper-case currency codes.
import type { Money } from '#libs/domain/money/money.js';

export const INTENT_STATUSES = [
  'requires_payment_method',
  'requires_confirmation',
  'requires_action',
  'processing',
  'requires_capture',
  'succeeded',
  'canceled',
] as const;

export const REFUND_STATUSES = ['pending', 'requires_action', 'succeeded', 'failed', 'canceled'] as const;

export type IntentStatus = (typeof INTENT_STATUSES)[number];
export type RefundStatus = (typeof REFUND_STATUSES)[number];
export type Metadata = Record<string, string>;

export interface Intent extends Money {
  id: string;
  status: IntentStatus;
  amountReceived: number;
  amountCapturable: number;
  /** Lets its holder pay. For the customer's browser only: never log or store it. */
  clientSecret: string;
  metadata: Metadata;
  customerId: string | null;
  paymentMethodId: string | null;
  /** Why the latest attempt failed, if it did. The customer may still try again. */
  declineCode: string | null;
  /** Whether it was the bank that failed that attempt, and not Stripe. */
  declined: boolean;
  /** The charge of that attempt or, if it got no further, its payment method. */
  failedAttemptId: string | null;
}

export interface Refund extends Money {
  id: string;
  intentId: string;
  /** `succeeded` is not final: the bank can send the money back for up to 30 days. */
  status: RefundStatus;
  metadata: Metadata;
  failureReason: string | null;
}

export interface Dispute extends Money {
  id: string;
  intentId: string;
  status: string;
  reason: string;
  /** When Stripe must have the evidence, in milliseconds. */
  respondBy?: number;
}

export type StripeFact =
  | { kind: 'intent'; intent: Intent }
  | { kind: 'refund'; refund: Refund }
  | { kind: 'dispute'; dispute: Dispute }
  /** Of a type that concerns us, in a shape that we do not know. If it is ours, it may be money. */
  | { kind: 'unreadable'; intentId: string; metadata: Metadata };

export interface DatedFact {
  eventId: string;
  createdAtSeconds: number;
  fact: StripeFact;
}
