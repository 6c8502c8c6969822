/** What a guest can change by their link. Each is the customer's ordinary decision, for the amounts that they saw. */
import { CUSTOMER, type Principal } from '../access/principal.js';
import { cancellationFee } from '../booking/cancellation.js';
import { readBooking } from '../cart/cart.js';
import type { OnlineCheck, PaymentToCollect } from '../collecting/checkout.js';
import { payForMove, previewPaidMove } from '../collecting/paid-move.js';
import type { DecisionContext } from '../decision-context.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { leaveWaitlist } from '../queueing/join.js';
import { Refusal } from '../refusal.js';
import { type BookingDecision, cancelBooking } from '../selling/actions.js';
import { reduceBooking } from '../selling/amend.js';
import { offeringOf } from '../selling/claiming.js';
import { requireFairShare } from '../visitor-limits/fair-share.js';
import { requireUsualLength } from '../visitor-limits/usual-length.js';
import { Entry } from '../waitlist/entry.js';
import { refundToGuest } from './guest-payment.js';
import { type Expected, type Preview, previewOf, requireExpected } from './shown-money.js';

type Move = When & { readonly check: OnlineCheck };

export function previewMove(context: DecisionContext, id: string, move: Move): Preview {
  const booking = readBooking(context, id);
  const { moved, due } = context.rehearse((it) => previewPaidMove(it, CUSTOMER, id, move));
  requireUsualLength(offeringOf(context, booking), moved.time, booking.time);
  // Time that waits for its money is held without payment, whatever was paid before.
  context.rehearse((it) => requireFairShare(it, due?.amount ? { ...moved, account: undefined } : moved));
  return previewOf(booking, moved, due?.amount);
}

export function moveAsGuest(
  context: DecisionContext,
  id: string,
  { expected, ...move }: Move & { readonly expected: Expected },
): PaymentToCollect {
  const booking = readBooking(context, id);
  // A repeat finds the money settled, and perhaps the new time too near to move from.
  const isDone =
    booking.status === 'confirmed' &&
    sameTime(booking.time, timeFor(context, offeringOf(context, booking), move, booking.time));
  if (isDone) return { currency: booking.terms.price?.currency };
  requireExpected(previewMove(context, id, move).money, expected);
  const asked = payForMove(context, CUSTOMER, id, move);
  if (!asked.payment) requireFairShare(context, readBooking(context, id));
  return asked;
}

type Reduction = Omit<Parameters<typeof reduceBooking>[3], 'asCustomer'>;

export const previewReduction = (context: DecisionContext, id: string, reduction: Reduction): Preview =>
  previewOf(
    readBooking(context, id),
    context.rehearse((it) => reduceBooking(it, CUSTOMER, id, reduction)),
  );

export const reduceAsGuest: BookingDecision<Reduction & { readonly expected: Expected }> = (
  context,
  _,
  id,
  { expected, ...reduction },
) => {
  const before = readBooking(context, id);
  const after = reduceBooking(context, CUSTOMER, id, reduction);
  // A repeat changes nothing, and so has no refund to compare.
  if (after !== before) requireExpected(previewOf(before, after).money, expected);
  return after;
};

interface Cancelling {
  readonly reason?: string;
  readonly expected?: Expected<'refund' | 'fee'>;
  /** Unlike `expected`, these two let a cancellation through that has become cheaper. */
  readonly expectedRefund?: number;
  readonly expectedFee?: number;
}

/** Between seeing the amounts and pressing the button, a refund tier may end, or the guest may pay in another tab. */
export const cancelAsGuest: BookingDecision<Cancelling> = (
  context,
  caller,
  id,
  { reason, expected, expectedRefund = 0, expectedFee = Infinity },
) => {
  const booking = readBooking(context, id);
  const money = { refund: refundToGuest(context, booking), fee: cancellationFee(booking, context.now) };
  const cancelled = cancelBooking(context, caller, id, { reason });
  if (booking.status === 'cancelled') return cancelled;
  if (expected) requireExpected(money, expected);
  if (money.refund < expectedRefund || money.fee > expectedFee) {
    throw new Refusal(
      'invalid_transition',
      'Cancelling now gives back less, or costs more, than was shown, so nothing was cancelled. Read the booking again.',
    );
  }
  return cancelled;
};

/** An offer that came after the page was opened is not thrown away unseen. It is declined by cancelling it. */
export function leaveWhileWaiting(context: DecisionContext, caller: Principal, entryId: string) {
  if (context.read(Entry, entryId)?.status === 'offered')
    throw new Refusal('invalid_transition', 'The entry has an offer now. Accept that, or cancel it.');
  return leaveWaitlist(context, caller, entryId);
}
