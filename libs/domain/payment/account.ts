import { sum } from '../values.js';
import { disputedOf, lossesAgainstRefunds, openDisputeOf, refundStatusOf } from './disputes.js';
import type { Purpose } from './payment-events.js';
import {
  isFor,
  isInFlight,
  type Payment,
  promisedRefunds,
  type Refund,
  shareOf,
  totalOf,
} from './payment.js';
import { inProportion, sharesForOutsideRefund, unpromisedPart } from './shares.js';

/** One booking's part in its cart's payments. */
export interface Account {
  /** All that arrived, before refunds. */
  readonly paid: number;
  readonly refunded: number;
  /** Owed back, and not yet gone. */
  readonly refunding: number;
  /** What counts towards the total. Neither a goodwill refund nor a lost dispute lowers it, so they open no new balance. */
  readonly credited: number;
  /** Withheld from its refunds, for the discount that the rest of its cart lost. It is no longer part of `paid`. */
  readonly passedOn?: number;
  readonly inFlight?: Purpose;
  /** Whether a bank is working on the payment in flight, which can take days. */
  readonly isProcessing?: boolean;
  readonly firstCheckoutAt?: number;
  /** Whether a method was saved for the balance, and may still be charged. */
  readonly canChargeBalance: boolean;
  /** Whether some of it was paid by a customer who has since handed the booking over. */
  readonly paidByAnother?: true;
  /** Absent unless one of its payments has been disputed. */
  readonly disputes?: DisputedMoney;
}

interface DisputedMoney {
  /** In a dispute that is still open. */
  readonly disputed: number;
  /** Gone back through lost disputes. */
  readonly lost: number;
  /** The part of `lost` that took the place of a promised refund. */
  readonly chargedBack: number;
  /** The part of `refunding` that waits for the outcome of a dispute. */
  readonly refundWaiting: number;
  /** What staff cannot refund, though no refund was promised of it: it is lost, or its payment is disputed. */
  readonly withheld: number;
}

export function accountOf(bookingId: string, cartPayments: readonly Payment[]): Account | undefined {
  const payments = cartPayments.filter((payment) => isFor(payment, bookingId));
  if (!payments.length) return undefined;

  const part = (of: (Payment | Refund)[]) => sum(of.map((each) => shareOf(each, bookingId)));
  const received = payments.filter(({ status }) => status === 'received');
  const applied = received.filter(({ unapplied }) => !unapplied);
  const refunds = received.flatMap(promisedRefunds);
  const paid = part(received);
  const refunded = part(refunds.filter(({ status }) => status === 'succeeded'));
  const disputes = disputedMoneyOf(bookingId, received);
  const passedOn = received
    .flatMap((each) => each.passedOn ?? [])
    .filter((each) => each.bookingId === bookingId);
  const inFlight = payments.find(isInFlight);
  return {
    paid,
    refunded,
    refunding: Math.max(0, Math.min(paid, part(refunds)) - refunded - (disputes?.chargedBack ?? 0)),
    credited: part(applied) - part(refunds.filter(({ cause }) => cause === 'repriced')),
    passedOn: totalOf(passedOn) || undefined,
    inFlight: inFlight?.purpose,
    isProcessing: inFlight?.processing && true,
    firstCheckoutAt: payments.find(({ purpose }) => purpose === 'checkout')?.createdAt,
    canChargeBalance:
      applied.some((each) => each.savedMethod) &&
      !applied.some((each) => each.chargeTo) &&
      !payments.some((each) => each.refusal) &&
      // After a dispute the saved method is not charged again: the payer may be saying that the card was stolen.
      !disputes?.disputed &&
      !disputes?.lost,
    ...(received.some((each) => each.formerCustomerId) && { paidByAnother: true }),
    disputes,
  };
}

function disputedMoneyOf(bookingId: string, received: Payment[]): DisputedMoney | undefined {
  const parts = received
    .filter(({ disputes }) => disputes.length)
    .map((each) => disputedPart(each, bookingId));
  if (!parts.length) return undefined;
  const total = (field: keyof DisputedMoney) => sum(parts.map((part) => part[field]));
  return {
    disputed: total('disputed'),
    lost: total('lost'),
    chargedBack: total('chargedBack'),
    refundWaiting: total('refundWaiting'),
    withheld: total('withheld'),
  };
}

function disputedPart(payment: Payment, bookingId: string): DisputedMoney {
  const partOf = (amount: number, { shares }: Payment | Refund) =>
    shareOf({ shares: inProportion({ amount, currency: payment.currency }, shares) }, bookingId);
  const { covered, left } = lossesAgainstRefunds(payment);
  const chargedBack = sum([...covered].map(([refund, amount]) => partOf(amount, refund)));
  const otherLoss = left && shareOf({ shares: sharesForOutsideRefund(payment, left) }, bookingId);
  const waiting = payment.refunds.filter((each) => refundStatusOf(payment, each) === 'awaiting_dispute');
  const unpromised = unpromisedPart(payment, bookingId);
  return {
    disputed: partOf(disputedOf(payment), payment),
    lost: chargedBack + otherLoss,
    chargedBack,
    refundWaiting: sum(waiting.map((each) => partOf(each.amount - (covered.get(each) ?? 0), each))),
    withheld: openDisputeOf(payment) ? unpromised : Math.min(unpromised, otherLoss),
  };
}

/**
 * What was paid for the booking and has not been promised back. A cancellation or a lower price works out its
 * refund from this. A dispute does not lower it: money lost that way later counts towards the refund. It stops at
 * 0, because staff can refund the same money twice, by hand and in Stripe's dashboard.
 */
export const netPaid = (account?: Account) =>
  account
    ? Math.max(0, account.paid - account.refunded - account.refunding - (account.disputes?.chargedBack ?? 0))
    : 0;

/** The most that staff can refund now. */
export const refundableOf = (account?: Account) =>
  Math.max(0, netPaid(account) - (account?.disputes?.withheld ?? 0));
