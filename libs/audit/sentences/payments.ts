import type { PAYMENT_EVENTS, Tender } from '#libs/domain/payment/payment-events.js';
import type { Refund } from '#libs/domain/payment/payment.js';
import { at, type Context, money, reasonGiven, type SentencesFor, words } from './context.js';

const TENDERS: Record<Tender, string> = { stripe: 'through Stripe', cash: 'in cash' };

const PURPOSES = {
  checkout: 'at checkout',
  balance: 'as the balance',
  scheduled: 'as the balance',
  move: 'for a move',
};

const UNAPPLIED = {
  wrong_amount: 'it is the wrong amount',
  duplicate: 'it is a second payment',
  too_late: 'it came too late',
  booking_changed: 'the booking no longer called for it',
  internal_error: 'a fault kept it from being applied',
  unknown_payment: 'the log has no request for it',
};

const REFUND_CAUSES: Record<Refund['cause'], string> = {
  cancelled: 'the booking was cancelled',
  unapplied: 'the payment paid for nothing',
  repriced: 'the price fell',
  ended_early: 'the booking ended early',
  by_staff: 'staff granted it',
  in_stripe: "it was made in Stripe's dashboard",
};

function theRefund(refundId: string, context: Context) {
  const refund = context.payment?.refunds.find(({ id }) => id === refundId);
  return refund ? `The refund of ${money(refund.amount, context)}` : 'The refund';
}

export const PAYMENT_SENTENCES: SentencesFor<typeof PAYMENT_EVENTS> = {
  PaymentRequested: (data) => `${money(data.amount, data)} was asked for, ${PURPOSES[data.purpose]}.`,
  PaymentOpened: 'The payment was opened at Stripe.',
  PaymentAuthorised: 'The card was authorised, and nothing has been taken yet.',
  PaymentProcessing: 'A bank is working on the payment, which can take days.',
  PaymentDeclined: ({ reason }) => `The bank declined the payment (${words(reason)}).`,
  PaymentOpenedByLink: 'A guest is to pay it by their link.',
  PaymentAttemptFailed: ({ last }) =>
    `An attempt to pay failed${last ? ', and no more are allowed on this payment' : ''}.`,
  ChargeRefused: ({ message }) => `Stripe would not charge the balance, which is left to staff: ${message}`,
  PaymentVoided: 'The payment was withdrawn, and can no longer be made.',
  PaymentReceived: (data) =>
    `${money(data.amount, data)} arrived ${TENDERS[data.tender]}${data.unapplied ? `, but ${UNAPPLIED[data.unapplied]}` : ''}.`,
  RefundRequested: ({ amount, cause, reason, awaitsDispute }, context) =>
    `${money(amount, context)} is to be refunded, because ${REFUND_CAUSES[cause]}.${awaitsDispute ? ' It is held back, because of a dispute.' : ''}${reasonGiven(reason, context)}`,
  RefundStarted: ({ refundId }, context) => `${theRefund(refundId, context)} is with Stripe.`,
  RefundSucceeded: ({ refundId }, context) => `${theRefund(refundId, context)} was made.`,
  RefundFailed: ({ refundId, failure }, context) =>
    `${theRefund(refundId, context)} failed (${words(failure)}), and is still owed.`,
  RefundReplaced: ({ refundId }, context) => `${theRefund(refundId, context)} was replaced.`,
  RefundWithheld: ({ amount }, context) =>
    `${money(amount, context)} of a refund was withheld, and pays for the discount that the rest of the cart lost.`,
  StripeCallFailed: 'A call to Stripe failed, and is to be made again.',
  DisputeRecorded: ({ amount, reason, status, respondBy }, context) =>
    `A dispute over ${money(amount, context)} (${words(reason)}) has the status "${words(status)}".${respondBy ? ` Evidence is due by ${at(respondBy, context)}.` : ''}`,
  PaymentReviewed: 'Staff reviewed the payment.',
};
