/**
 * Extends holds while a bank is working on their payment, so that nobody else takes a seat for which money may yet
 * arrive.
 */
import { type Booking, isLiveHold } from '../booking/booking.js';
import { readBooking, recordBooking, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Payment } from '../payment/payment.js';
import { extendTo, recordOnClaims } from '../selling/transitions.js';
import { DAY, HOUR } from '../time.js';

/** How long after the first checkout a hold lasts while its customer is at their bank, and while a debit clears. */
const REDIRECT_MS = 2 * HOUR;
const DEBIT_MS = 14 * DAY;

const afterCheckout = ({ account }: Booking, ms: number) => account!.firstCheckoutAt! + ms;

const liveHoldsOf = (context: DecisionContext, { shares }: Payment) =>
  shares
    .map(({ bookingId }) => readBooking(context, bookingId))
    .filter((each) => isLiveHold(each, context.now));

export const isTooNearForDebit = ({ time }: Booking, now: number) =>
  time !== null && time.startsAt < now + DEBIT_MS;

export function holdForRedirect(context: DecisionContext, payment: Payment) {
  for (const booking of liveHoldsOf(context, payment))
    extendTo(context, booking, afterCheckout(booking, REDIRECT_MS));
}

export function holdForDebit(context: DecisionContext, payment: Payment) {
  if (payment.processing) return;
  const holds = liveHoldsOf(context, payment);
  const deadlines = holds.flatMap((booking) => [booking.expiresAt!, afterCheckout(booking, REDIRECT_MS)]);
  const heldUntil = holds.length ? Math.max(...deadlines) : undefined;
  recordPayment(context, { type: 'PaymentProcessing', data: { paymentId: payment.id, heldUntil } });
  for (const booking of holds) extendTo(context, booking, afterCheckout(booking, DEBIT_MS));
}

/** Takes back the time that was given to a debit, or one that bounces would block a seat for two weeks. */
export function stopHoldingForDebit(context: DecisionContext, payment: Payment) {
  if (!payment.processing?.heldUntil) return;
  const expiresAt = Math.max(context.now, payment.processing.heldUntil);
  for (const booking of liveHoldsOf(context, payment)) {
    // Any other deadline is one that staff chose.
    if (booking.expiresAt !== afterCheckout(booking, DEBIT_MS) || expiresAt >= booking.expiresAt) continue;
    shortenTo(context, booking, expiresAt);
  }
}

/**
 * A visitor's checkout has come to nothing, so the time that it gave goes back. Someone whose cards were declined did
 * not choose that, and keeps the rest of their visit.
 */
export function stopHoldingForCheckout(context: DecisionContext, payment: Payment) {
  if (!payment.heldBefore) return;
  for (const booking of liveHoldsOf(context, payment)) {
    const deadline = (payment.isOutOfAttempts && booking.visit?.endsAt) || payment.heldBefore;
    const expiresAt = Math.max(context.now, deadline);
    // Any later deadline is one that staff chose.
    if (expiresAt < booking.expiresAt! && booking.expiresAt! <= afterCheckout(booking, REDIRECT_MS))
      shortenTo(context, booking, expiresAt);
  }
}

function shortenTo(context: DecisionContext, booking: Booking, expiresAt: number) {
  recordBooking(context, { type: 'BookingExtensionWithdrawn', data: { bookingId: booking.id, expiresAt } });
  recordOnClaims(context, booking, (claim) => ({
    type: 'HoldExtended',
    data: { ...claim, expiresAt, previousExpiresAt: claim.expiresAt },
  }));
}
