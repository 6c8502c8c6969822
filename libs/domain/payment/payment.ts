import { sum, unknownEvent } from '../values.js';
import { type Dispute, lostOf, refundStatusOf } from './disputes.js';
import {
  type PaymentEvent,
  type PaymentReceived,
  type PaymentRequested,
  type RefundCause,
  type Share,
  Unapplied,
} from './payment-events.js';

export const PAYMENT_STATUSES = ['requested', 'open', 'authorised', 'received', 'voided'] as const;

/**
 * `refund_due` waits for staff, `requested` for our call to Stripe, and `pending` for the bank.
 * `charged_back` is never stored: `refundStatusOf` gives it while a lost dispute stands in for the refund.
 */
export const REFUND_STATUSES = [
  'refund_due',
  'requested',
  'pending',
  'succeeded',
  'failed',
  'replaced',
  'awaiting_dispute',
  'charged_back',
] as const;

export const CONCERNS = [
  'refund_due',
  'refund_failed',
  ...Unapplied.options,
  'refunded_in_stripe',
  'dispute',
  'charge_refused',
] as const;
export type Concern = (typeof CONCERNS)[number];

export interface Refund {
  readonly id: string;
  readonly status: (typeof REFUND_STATUSES)[number];
  readonly amount: number;
  readonly shares: readonly Share[];
  readonly cause: RefundCause;
  readonly requestedAt: number;
  /** Stays set if the bank later sends the money back. */
  readonly succeededAt?: number;
  readonly attempt: number;
  readonly stripeRefundId?: string;
  readonly reference?: string;
  readonly failure?: string;
  /** Staff chose to give it after a dispute was lost, so the loss does not count towards it. */
  readonly onTopOfLoss?: boolean;
}

/** The refunds whose amount staff choose. */
export const isChosenByStaff = (cause: RefundCause) => cause === 'by_staff' || cause === 'ended_early';

/** Cash, and money that nobody asked for, have no request and so no purpose. */
export interface Payment extends Readonly<
  Partial<Omit<PaymentRequested, keyof PaymentReceived>> & Omit<PaymentReceived, 'paymentId'>
> {
  readonly id: string;
  readonly status: (typeof PAYMENT_STATUSES)[number];
  readonly createdAt: number;
  readonly receivedAt?: number;
  /** Whose payment it is, if its cart has since gone to another customer. */
  readonly formerCustomerId?: string;
  /** What has gone from one booking's share to the others', in place of a refund. */
  readonly passedOn?: readonly Share[];
  /** While a bank is working on it. */
  readonly processing?: { readonly heldUntil?: number };
  /** Why the bank said no. */
  readonly decline?: string;
  readonly isOpenToLink?: boolean;
  /** Counted only for a cart from the booking site, and for a payment that is open to a guest link. */
  readonly failedAttempts?: readonly string[];
  readonly isOutOfAttempts?: boolean;
  /** Why Stripe would not make a scheduled charge. */
  readonly refusal?: { readonly code: string; readonly message: string };
  /** Part of each idempotency key. */
  readonly attempt: number;
  readonly refunds: readonly Refund[];
  readonly disputes: readonly Dispute[];
  /** What has happened since staff last reviewed it. */
  readonly notices: readonly Concern[];
}

export function evolvePayment(payment: Payment | undefined, event: PaymentEvent, at: number): Payment {
  const current = payment ?? {
    id: event.data.paymentId,
    createdAt: at,
    attempt: 0,
    refunds: [],
    disputes: [],
    notices: [],
  };
  return { ...current, ...changesTo(current as Payment, event, at) } as Payment;
}

function changesTo(payment: Payment, event: PaymentEvent, at: number): Partial<Payment> {
  const { refunds, disputes, notices } = payment;
  const noting = (concern?: Concern | false) => (concern ? [...new Set([...notices, concern])] : notices);
  const refund = (id: string, change: (refund: Refund) => Partial<Refund>) => ({
    refunds: refunds.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  });

  switch (event.type) {
    case 'PaymentRequested': {
      const { paymentId, ...request } = event.data;
      return { ...request, tender: 'stripe', status: 'requested' };
    }
    case 'PaymentOpened':
      return { status: 'open', intentId: event.data.intentId };
    case 'PaymentAuthorised':
      return { status: 'authorised' };
    case 'PaymentProcessing':
      return { processing: { heldUntil: event.data.heldUntil }, decline: undefined };
    case 'PaymentDeclined':
      return { processing: undefined, decline: event.data.reason };
    case 'PaymentOpenedByLink':
      return { isOpenToLink: true };
    case 'PaymentAttemptFailed': {
      const { attemptId, last } = event.data;
      const failedAttempts = [...(payment.failedAttempts ?? []), attemptId];
      return { failedAttempts, isOutOfAttempts: payment.isOutOfAttempts || last };
    }
    case 'ChargeRefused': {
      const { code, message } = event.data;
      return { refusal: { code, message }, notices: noting('charge_refused') };
    }
    case 'PaymentVoided':
      return { status: 'voided', processing: undefined };
    case 'PaymentReceived': {
      const { paymentId, ...received } = event.data;
      return {
        ...received,
        status: 'received',
        receivedAt: at,
        processing: undefined,
        notices: noting(received.unapplied),
      };
    }
    case 'RefundRequested': {
      const { refundId: id, amount, shares, cause, manual, awaitsDispute } = event.data;
      const status = awaitsDispute ? 'awaiting_dispute' : manual ? 'refund_due' : 'requested';
      const onTopOfLoss = (!awaitsDispute && isChosenByStaff(cause) && lostOf(payment) > 0) || undefined;
      return {
        refunds: [
          ...refunds,
          { id, status, amount, shares, cause, requestedAt: at, attempt: 0, onTopOfLoss },
        ],
        notices: noting(cause === 'in_stripe' && 'refunded_in_stripe'),
      };
    }
    case 'RefundWithheld': {
      const { from, amount, shares } = event.data;
      const ids = new Set([...payment.shares, ...shares].map(({ bookingId }) => bookingId));
      const amountOf = (id: string) =>
        shareOf(payment, id) + (id === from ? -amount : shareOf({ shares }, id));
      return {
        shares: [...ids].map((bookingId) => ({ bookingId, amount: amountOf(bookingId) })),
        passedOn: [...(payment.passedOn ?? []), { bookingId: from, amount }],
      };
    }
    case 'RefundStarted':
      return refund(event.data.refundId, () => ({
        status: 'pending',
        stripeRefundId: event.data.stripeRefundId,
      }));
    case 'RefundSucceeded':
      return refund(event.data.refundId, () => ({
        status: 'succeeded',
        succeededAt: at,
        reference: event.data.reference,
      }));
    case 'RefundFailed':
      return refund(event.data.refundId, () => ({ status: 'failed', failure: event.data.failure }));
    case 'RefundReplaced':
      return refund(event.data.refundId, () => ({ status: 'replaced' }));
    case 'StripeCallFailed':
      return event.data.refundId
        ? refund(event.data.refundId, ({ attempt }) => ({ attempt: attempt + 1 }))
        : { attempt: payment.attempt + 1 };
    case 'DisputeRecorded': {
      const { paymentId, disputeId: id, ...dispute } = event.data;
      const others = disputes.filter((each) => each.id !== id);
      return { disputes: [...others, { id, ...dispute }], notices: noting('dispute') };
    }
    case 'PaymentReviewed':
      return { notices: [] };
    default:
      return unknownEvent(event);
  }
}

/** Whether money may still arrive for it. */
export const isInFlight = ({ status }: Payment) => status !== 'received' && status !== 'voided';

export const shareOf = ({ shares }: { shares: readonly Share[] }, bookingId: string) =>
  shares.find((share) => share.bookingId === bookingId)?.amount ?? 0;

export const isFor = ({ shares }: Payment, bookingId: string) =>
  shares.some((share) => share.bookingId === bookingId);

export const totalOf = (parts: readonly { amount: number }[]) => sum(parts.map(({ amount }) => amount));

/** The refunds that are made or owed. */
export const promisedRefunds = ({ refunds }: Payment) =>
  refunds.filter(({ status }) => status !== 'replaced');

export const refundedOf = ({ refunds }: Payment) =>
  totalOf(refunds.filter(({ status }) => status === 'succeeded'));

export const waitsForStaff = (payment: Payment, refund: Refund) =>
  ['refund_due', 'failed'].includes(refundStatusOf(payment, refund));

/** Whether a call to Stripe, or its answer, is still to come. */
export const isUnsettled = (payment: Payment) =>
  isInFlight(payment) || payment.refunds.some(({ status }) => status === 'requested' || status === 'pending');

/** Why staff should look at a payment. Money that is owed stays here until it has gone back. */
export function concernsOf(payment: Payment): Concern[] {
  const owed =
    refundedOf(payment) < payment.amount
      ? payment.refunds.filter((each) => waitsForStaff(payment, each))
      : [];
  const debts = owed.map(({ status }): Concern => (status === 'failed' ? 'refund_failed' : 'refund_due'));
  return [...new Set([...debts, ...payment.notices])];
}
