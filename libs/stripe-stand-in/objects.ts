import type Stripe from 'stripe';
import type { DisputeStatus } from './disputes.js';

// Stripe's objects, as far as the stand-in fills them: Stripe's units and lower-case currency codes.

type Common = 'id' | 'object' | 'created';
type Priced = Common | 'amount' | 'currency' | 'status';

export type Customer = Pick<Stripe.Customer, Common | 'metadata'>;

export type PaymentError = Pick<
  Stripe.PaymentIntent.LastPaymentError,
  'type' | 'code' | 'decline_code' | 'message' | 'param'
> & { charge?: string; payment_method?: { id: string } };

export interface PaymentIntent extends Pick<
  Stripe.PaymentIntent,
  | Priced
  | 'amount_capturable'
  | 'amount_received'
  | 'capture_method'
  | 'client_secret'
  | 'description'
  | 'metadata'
  | 'setup_future_usage'
> {
  customer: string | null;
  payment_method: string | null;
  last_payment_error: PaymentError | null;
  latest_charge?: string;
  excluded_payment_method_types?: string[];
}

export interface Charge extends Pick<Stripe.Charge, Common> {
  /** Its `type`, and the details under that name. */
  payment_method_details: Record<string, string | { generated_sepa_debit?: string }>;
}

export interface PaymentMethod extends Pick<Stripe.PaymentMethod, Common> {
  customer: string | null;
  /** The test payment method that this one was made from. */
  madeFrom: string;
}

export interface Refund extends Pick<Stripe.Refund, Priced | 'metadata' | 'failure_reason'> {
  payment_intent: string;
}

export interface Dispute extends Pick<Stripe.Dispute, Priced | 'reason' | 'is_charge_refundable'> {
  status: DisputeStatus;
  evidence_details: Pick<Stripe.Dispute.EvidenceDetails, 'due_by'>;
  payment_intent: string;
}

export interface Event extends Pick<Stripe.Event, Common | 'type' | 'api_version' | 'livemode'> {
  data: { object: PaymentIntent | Refund | Dispute };
}

export interface Answer {
  status: number;
  body: object;
}

/** What is kept under an idempotency key. */
export interface Receipt extends Answer {
  id: string;
  request: string;
}
