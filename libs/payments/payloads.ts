import type Stripe from 'stripe';
import { z } from 'zod';
import { fromStripeUnits } from '#libs/domain/money/stripe-amounts.js';
import { SECOND } from '#libs/domain/time.js';
import { INTENT_STATUSES, REFUND_STATUSES } from './facts.js';
import type { Dispute, Intent, Refund, StripeFact } from './facts.js';

// An event has the shape of its endpoint's API version, not the SDK's, so these ask for as little as they can.

/** The events to enable on the webhook endpoint. */
export const WEBHOOK_EVENTS = [
  'payment_intent.amount_capturable_updated',
  'payment_intent.canceled',
  'payment_intent.payment_failed',
  'payment_intent.processing',
  'payment_intent.requires_action',
  'payment_intent.succeeded',
  'refund.created',
  'refund.failed',
  'refund.updated',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
] as const satisfies Stripe.Event.Type[];

const text = z.string().nullable().catch(null);
const id = z.string().regex(/^[!-~]{1,255}$/);
const reference = z.union([id, z.object({ id }).transform((object) => object.id)]);
const optionalReference = reference.nullable().catch(null);
const metadata = z.record(z.string(), z.string()).catch(() => ({}));
const priced = z.object({ id: z.string(), amount: z.int(), currency: z.string().toUpperCase() });

export const intentPayload = priced
  .extend({
    // Stripe may add statuses. One that we do not know counts as undecided.
    status: z.enum(INTENT_STATUSES).catch('processing'),
    amount_received: z.int().nullish(),
    amount_capturable: z.int().nullish(),
    client_secret: text,
    metadata,
    customer: reference.nullish(),
    payment_method: reference.nullish(),
    last_payment_error: z
      .object({
        decline_code: text,
        code: text,
        type: text,
        charge: optionalReference,
        payment_method: optionalReference,
      })
      .nullish(),
  })
  .transform(({ currency, last_payment_error: error, ...intent }): Intent => {
    const ours = (amount: number) => fromStripeUnits({ amount, currency });
    return {
      id: intent.id,
      status: intent.status,
      amount: ours(intent.amount),
      amountReceived: ours(intent.amount_received ?? (intent.status === 'succeeded' ? intent.amount : 0)),
      amountCapturable: ours(intent.amount_capturable ?? 0),
      currency,
      clientSecret: intent.client_secret ?? '',
      metadata: intent.metadata,
      customerId: intent.customer ?? null,
      paymentMethodId: intent.payment_method ?? null,
      declineCode: error?.decline_code ?? error?.code ?? error?.type ?? null,
      declined: error?.type === 'card_error' || Boolean(error?.decline_code),
      failedAttemptId: error?.charge ?? error?.payment_method ?? null,
    };
  });

export const refundPayload = priced
  .extend({
    payment_intent: reference,
    status: z.enum(REFUND_STATUSES).catch('pending'),
    metadata,
    failure_reason: text,
  })
  .transform(({ payment_intent, failure_reason, ...refund }): Refund => ({
    ...refund,
    intentId: payment_intent,
    amount: fromStripeUnits(refund),
    failureReason: failure_reason,
  }));

/** An intent with its charge expanded gives the debit that a single-use method generated, if it did. */
export const generatedDebitPayload = z
  .object({
    id,
    latest_charge: z
      .object({ payment_method_details: z.looseObject({ type: z.string() }) })
      .optional()
      .catch(undefined),
  })
  .transform(({ latest_charge: charge }) => {
    const details = charge?.payment_method_details;
    return z.object({ generated_sepa_debit: reference }).safeParse(details?.[details.type]).data
      ?.generated_sepa_debit;
  });

export const disputePayload = priced
  .extend({
    payment_intent: reference,
    status: z.string(),
    reason: z.string().catch('general'),
    evidence_details: z.object({ due_by: z.int().positive() }).optional().catch(undefined),
  })
  .transform(({ payment_intent, evidence_details: evidence, ...dispute }): Dispute => ({
    ...dispute,
    respondBy: evidence && evidence.due_by * SECOND,
    intentId: payment_intent,
    amount: fromStripeUnits(dispute),
  }));

const FACTS = {
  intent: intentPayload.transform((intent): StripeFact => ({ kind: 'intent', intent })),
  refund: refundPayload.transform((refund): StripeFact => ({ kind: 'refund', refund })),
  dispute: disputePayload.transform((dispute): StripeFact => ({ kind: 'dispute', dispute })),
};

const usedEvent = z.object({
  type: z.enum(WEBHOOK_EVENTS),
  data: z.object({ object: z.looseObject({}) }),
});

/** Null for an event of no concern to us. */
export function factOf(event: unknown): StripeFact | null {
  const used = usedEvent.safeParse(event);
  if (!used.success) return null;

  const { type, data } = used.data;
  const isIntent = type.startsWith('payment_intent.');
  const intentId = reference.safeParse(isIntent ? data.object : data.object.payment_intent).data;
  if (!intentId) return null;
  const fact = FACTS[isIntent ? 'intent' : type.startsWith('refund.') ? 'refund' : 'dispute'];
  return (
    fact.safeParse(data.object).data ?? {
      kind: 'unreadable',
      intentId,
      metadata: metadata.parse(data.object.metadata),
    }
  );
}

export const pagePayload = z.object({
  has_more: z.boolean(),
  data: z.array(z.looseObject({ id: z.string(), created: z.int() })),
});
