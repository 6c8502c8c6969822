import { z } from 'zod';
import { cartIdOf, referenceOf } from '#libs/domain/ids.js';
import { Amount, Currency, Money } from '#libs/domain/money/money.js';
import { disputedOf, lostOf, refundStatusOf } from '#libs/domain/payment/disputes.js';
import { Purpose, RefundCause, Tender, Unapplied } from '#libs/domain/payment/payment-events.js';
import {
  CONCERNS,
  concernsOf,
  type Payment,
  PAYMENT_STATUSES,
  REFUND_STATUSES,
  refundedOf,
} from '#libs/domain/payment/payment.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import { Timestamp } from '../../platform/http/schemas.js';

export const PaymentAsk = z
  .object({
    paymentIntentId: z.string().nullable().describe('Null when nothing is due.'),
    clientSecret: z.string().nullable().describe("For the customer's browser. Never log or store it."),
    due: Money.nullable().describe('Null when the cart has no currency.'),
  })
  .meta({ id: 'PaymentAsk' });
export type PaymentAsk = z.output<typeof PaymentAsk>;

const Reference = text(200).describe(
  'A receipt or transfer number. It stays in the log: put no personal data here.',
);

export const BalanceAsked = z.strictObject({
  expectedAmount: Amount.optional().describe(
    'The balance that the customer was shown. Another gets `amount_changed`.',
  ),
});
export type BalanceAsked = z.output<typeof BalanceAsked>;

export const CashTaken = z.strictObject({
  amount: Amount.min(1).optional().describe('Absent: the whole balance.'),
  currency: Currency.optional(),
  reference: Reference.optional(),
});
export type CashTaken = z.output<typeof CashTaken>;

export const NewRefund = z.strictObject({
  amount: Amount.min(1).optional().describe('Absent: all that is left.'),
  reason: text(2_000)
    .optional()
    .describe("Only staff see it, in the booking's history. Erased with the customer."),
});
export type NewRefund = z.output<typeof NewRefund>;

export const RefundMade = z.strictObject({ reference: Reference });
export type RefundMade = z.output<typeof RefundMade>;

const Share = z.object({ bookingId: z.string(), amount: z.int() });

export const PaymentView = z
  .object({
    id: z.string(),
    cartId: z.string(),
    method: Tender,
    purpose: Purpose.nullable(),
    status: z.enum(PAYMENT_STATUSES),
    amount: Money,
    refunded: Money,
    disputed: Money.describe('In a dispute that is still open.'),
    lost: Money.describe('Gone back through lost disputes.'),
    processing: z.boolean().describe('Whether a bank is working on it, which can take days.'),
    decline: z.string().nullable().describe('Why the bank said no to a debit or a scheduled charge.'),
    refusal: z
      .object({ code: z.string(), message: z.string() })
      .nullable()
      .describe("With `charge_refused`: Stripe's reason."),
    shares: z.array(Share.extend({ reference: z.string().describe("The booking's.") })),
    paymentIntentId: z.string().nullable(),
    reference: z.string().nullable(),
    createdAt: Timestamp,
    receivedAt: Timestamp.nullable(),
    unapplied: Unapplied.nullable().describe('Why it paid for nothing, and goes back.'),
    attention: z.array(z.enum(CONCERNS)).describe('Why staff should look at it.'),
    refunds: z.array(
      z.object({
        id: z.string(),
        status: z.enum(REFUND_STATUSES),
        amount: Money,
        shares: z.array(Share).readonly(),
        cause: RefundCause,
        requestedAt: Timestamp,
        stripeRefundId: z.string().nullable(),
        reference: z.string().nullable(),
        failure: z.string().nullable(),
      }),
    ),
    disputes: z.array(
      z.object({
        id: z.string(),
        amount: Money,
        status: z.string(),
        reason: z.string(),
        respondBy: Timestamp.nullable().describe('When Stripe must have the evidence.'),
      }),
    ),
  })
  .meta({ id: 'Payment' });
export type PaymentView = z.output<typeof PaymentView>;

export function paymentView(payment: Payment): PaymentView {
  const {
    id,
    status,
    shares,
    currency,
    purpose = null,
    intentId = null,
    reference = null,
    unapplied = null,
  } = payment;
  const inMoney = (amount: number) => ({ amount, currency });
  return {
    id,
    cartId: cartIdOf(id),
    method: payment.tender,
    purpose,
    status,
    amount: inMoney(payment.amount),
    refunded: inMoney(refundedOf(payment)),
    disputed: inMoney(disputedOf(payment)),
    lost: inMoney(lostOf(payment)),
    processing: Boolean(payment.processing),
    decline: payment.decline ?? null,
    refusal: payment.refusal ?? null,
    shares: shares.map((share) => ({ ...share, reference: referenceOf(share.bookingId) })),
    paymentIntentId: intentId,
    reference,
    createdAt: iso(payment.createdAt),
    receivedAt: isoOrNull(payment.receivedAt),
    unapplied,
    attention: concernsOf(payment),
    refunds: payment.refunds.map((refund) => ({
      id: refund.id,
      status: refundStatusOf(payment, refund),
      amount: inMoney(refund.amount),
      shares: refund.shares,
      cause: refund.cause,
      requestedAt: iso(refund.requestedAt),
      stripeRefundId: refund.stripeRefundId ?? null,
      reference: refund.reference ?? null,
      failure: refund.failure ?? null,
    })),
    disputes: payment.disputes.map((dispute) => ({
      ...dispute,
      amount: inMoney(dispute.amount),
      respondBy: isoOrNull(dispute.respondBy),
    })),
  };
}
