import type { Principal } from '../access/principal.js';
import { batchOf } from '../cart/batch.js';
import { bookingFor, cartOf, readBooking, readPayment, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { moneyInWords } from '../money/money.js';
import { smallestStep } from '../money/stripe-amounts.js';
import { accountOf, netPaid, refundableOf } from '../payment/account.js';
import { chargedBackOf, lossesAgainstRefunds, openDisputeOf, refundStatusOf } from '../payment/disputes.js';
import type { RefundCause, Share } from '../payment/payment-events.js';
import {
  isChosenByStaff,
  type Payment,
  type Refund,
  shareOf,
  totalOf,
  waitsForStaff,
} from '../payment/payment.js';
import { hasLeft, inProportion, unpromisedPart } from '../payment/shares.js';
import { invalid, notFound, Refusal } from '../refusal.js';
import { settingsOf } from '../settings/settings.js';

type Owed = Pick<Refund, 'amount' | 'shares' | 'cause'> & { readonly reason?: string };

/** Only records that the refund is to be made. A job then makes the call to Stripe. */
export function requestRefund(
  context: DecisionContext,
  payment: Payment,
  { amount, shares, cause, reason, manual, awaitsDispute }: Owed & { manual?: boolean; awaitsDispute?: true },
): Refund {
  const { id: paymentId, refunds, tender } = readPayment(context, payment.id);
  const refundId = `${paymentId}-R${refunds.length + 1}`;
  manual ??= !awaitsDispute && (tender !== 'stripe' || settingsOf(context).manualRefunds);
  const data = { paymentId, refundId, amount, shares: [...shares], cause, reason, manual, awaitsDispute };
  return recordPayment(context, { type: 'RefundRequested', data }).refunds.at(-1)!;
}

/** Records a part of what is owed as waiting for a dispute, and returns the rest. */
function holdBack(context: DecisionContext, payment: Payment, owed: Owed, amount: number): Owed {
  if (!amount) return owed;
  const shares = inProportion({ amount, currency: payment.currency }, owed.shares);
  const held = requestRefund(context, payment, { amount, shares, cause: owed.cause, awaitsDispute: true });
  return {
    cause: owed.cause,
    amount: owed.amount - amount,
    shares: owed.shares.map(({ bookingId, amount }) => ({
      bookingId,
      amount: amount - shareOf(held, bookingId),
    })),
  };
}

/** Requests a refund, except for what an open dispute holds up or a lost one has already given back. */
export function promiseRefund(context: DecisionContext, paymentId: string, owed: Owed) {
  const payment = readPayment(context, paymentId);
  const held = openDisputeOf(payment)
    ? owed.amount
    : Math.min(owed.amount, lossesAgainstRefunds(payment).left);
  const rest = holdBack(context, payment, owed, held);
  if (rest.amount) requestRefund(context, payment, rest);
}

/** Gives back part of what a booking paid, and never more than that. */
export function refundBooking(
  context: DecisionContext,
  bookingId: string,
  amount: number,
  cause: RefundCause,
  reason?: string,
) {
  if (!amount) return;
  const batch = batchOf(context);
  if (batch) batch.refunds.set(cause, [...(batch.refunds.get(cause) ?? []), { bookingId, amount }]);
  else refundBookings(context, [{ bookingId, amount }], cause, reason);
}

/** The same for several bookings of one cart, with one refund for each payment. */
export function refundBookings(
  context: DecisionContext,
  owed: readonly Share[],
  cause: RefundCause,
  reason?: string,
) {
  const byStaff = isChosenByStaff(cause);
  const available = byStaff ? refundableOf : netPaid;
  for (const { bookingId, amount } of owed) {
    if (amount > available(readBooking(context, bookingId).account))
      throw cannotRefund(context, bookingId, amount);
  }

  const left = new Map(owed.map(({ bookingId, amount }) => [bookingId, amount]));
  for (const payment of inRefundOrder(cartOf(context, owed[0]!.bookingId).payments)) {
    const partOf = (id: string) =>
      byStaff ? refundableOf(accountOf(id, [payment])) : unpromisedPart(payment, id);
    const shares = [...left]
      .map(([bookingId, amount]) => ({ bookingId, amount: Math.min(amount, partOf(bookingId)) }))
      .filter(({ amount }) => amount);
    if (!shares.length) continue;
    const refund = { amount: totalOf(shares), shares, cause, reason };
    if (byStaff) requestChosenRefund(context, payment, refund);
    else promiseRefund(context, payment.id, refund);
    for (const { bookingId, amount } of shares) left.set(bookingId, left.get(bookingId)! - amount);
  }
}

/** The latest first, but disputed ones before all: the payer may get that money back through their bank. */
function inRefundOrder(payments: readonly Payment[]) {
  const isContested = (payment: Payment) =>
    Number(Boolean(openDisputeOf(payment) ?? lossesAgainstRefunds(payment).left));
  const received = payments.filter(({ status }) => status === 'received');
  return received.reverse().sort((a, b) => isContested(b) - isContested(a));
}

function requestChosenRefund(context: DecisionContext, payment: Payment, owed: Owed) {
  const step = smallestStep(payment.currency);
  if (requestRefund(context, payment, owed).status === 'requested' && owed.amount % step) {
    const field = owed.cause === 'ended_early' ? 'refundAmount' : 'amount';
    throw invalid(field, `Stripe refunds ${payment.currency} only in multiples of ${step}`);
  }
}

const WAIT_FOR_BANK =
  'The payment is disputed, and cannot be refunded until the bank decides. Answer or accept the dispute in Stripe.';

function cannotRefund(context: DecisionContext, bookingId: string, amount: number) {
  const { account, terms } = readBooking(context, bookingId);
  const currency = terms.price?.currency;
  const refundable = currency ? { amount: refundableOf(account), currency } : undefined;
  const limit = refundable?.amount ? `At most ${moneyInWords(refundable)} can be refunded.` : undefined;
  if (account?.disputes?.disputed && amount <= netPaid(account)) {
    const disputed = { amount: account.disputes.disputed, currency };
    return new Refusal('payment_disputed', limit ? `${WAIT_FOR_BANK} ${limit}` : WAIT_FOR_BANK, {
      refundable,
      disputed,
    });
  }
  return new Refusal('refund_too_large', limit ?? 'Nothing is left to refund.', { refundable });
}

/** With no amount it gives back all that is left, so it is refused while any of that is disputed. */
export function refundByStaff(
  context: DecisionContext,
  caller: Principal,
  id: string,
  { amount, reason }: { amount?: number; reason?: string },
) {
  const { account } = bookingFor(context, caller, id);
  amount ??= account?.disputes?.disputed ? netPaid(account) : refundableOf(account);
  if (!amount) throw cannotRefund(context, id, amount);
  refundBooking(context, id, amount, 'by_staff', reason);
  return readBooking(context, id);
}

/**
 * Deals with a refund that is due or has failed: staff either made it by hand, and give its
 * reference, or send it to Stripe again. It shrinks if other refunds have left less to give back.
 */
export function resolveRefund(
  context: DecisionContext,
  paymentId: string,
  refundId: string,
  reference?: string,
): Payment {
  const payment = readPayment(context, paymentId);
  const refund = payment.refunds.find(({ id }) => id === refundId);
  if (!refund) throw notFound('refund', refundId);
  if (refund.status === 'replaced' || (reference && refund.reference === reference)) return payment;
  requireResolvable(payment, refund, reference);

  const chargedBack = chargedBackOf(payment, refund);
  const amount = Math.min(refund.amount - chargedBack, unsentPartOf(payment));
  const succeed = ({ id }: Refund) =>
    recordPayment(context, { type: 'RefundSucceeded', data: { paymentId, refundId: id, reference } });
  if (reference && refund.status === 'refund_due' && amount === refund.amount) return succeed(refund);

  recordPayment(context, { type: 'RefundReplaced', data: { paymentId, refundId } });
  const rest = holdBack(context, payment, refund, chargedBack);
  if (amount > 0) {
    const shares = inProportion({ amount, currency: payment.currency }, rest.shares);
    const next = requestRefund(context, payment, {
      amount,
      shares,
      cause: rest.cause,
      manual: Boolean(reference),
    });
    if (reference) succeed(next);
  }
  return readPayment(context, paymentId);
}

/** What has neither gone back by a refund, nor is on its way. */
export const unsentPartOf = ({ amount, refunds }: Payment) =>
  amount - totalOf(refunds.filter((each) => hasLeft(each) || each.status === 'requested'));

function requireResolvable(payment: Payment, refund: Refund, reference?: string) {
  const status = refundStatusOf(payment, refund);
  const facts = { refundStatus: status };
  const refuse = (message: string) => new Refusal('invalid_transition', message, facts);
  if (status === 'awaiting_dispute') throw new Refusal('payment_disputed', WAIT_FOR_BANK, facts);
  if (status === 'charged_back') throw refuse('The payer already has this money, through a lost dispute.');
  if (!waitsForStaff(payment, refund))
    throw refuse(`The refund is ${status}. Only one that waits for staff can be retried or recorded.`);
  if (!reference && payment.tender !== 'stripe')
    throw refuse('Cash can only be refunded by hand. Record it, with a reference.');
  const cited = reference && payment.refunds.find(({ stripeRefundId }) => stripeRefundId === reference);
  if (cited) throw refuse(`That refund of Stripe's is already recorded, as ${cited.id}.`);
}

export function reviewPayment(context: DecisionContext, paymentId: string): Payment {
  const payment = readPayment(context, paymentId);
  return payment.notices.length
    ? recordPayment(context, { type: 'PaymentReviewed', data: { paymentId } })
    : payment;
}
