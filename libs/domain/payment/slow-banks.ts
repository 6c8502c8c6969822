/** A seat never looks free while money for it may land. */
import { type Booking, isLiveHold } from '../booking/booking.js';
import { extendTo, recordOnClaims } from '../booking/transitions.js';
import { readBooking, recordBooking, recordPayment } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { DAY, HOUR } from '../time.js';
import type { Payment } from './payment.js';

/** How long after the first checkout a hold lasts while its customer is at their bank, and while a debit clears. */
const REDIRECT_MS = 2 * HOUR;
const DEBIT_MS = 14 * DAY;

const afterCheckout = ({ account }: Booking, ms: number) => account!.firstCheckoutAt! + ms;

const liveHoldsOf = (ledger: Ledger, { shares }: Payment) =>
  shares
    .map(({ bookingId }) => readBooking(ledger, bookingId))
    .filter((each) => isLiveHold(each, ledger.now));

export const isTooNearForDebit = ({ time }: Booking, now: number) =>
  time !== null && time.startsAt < now + DEBIT_MS;

export function holdForRedirect(ledger: Ledger, payment: Payment) {
  for (const booking of liveHoldsOf(ledger, payment))
    extendTo(ledger, booking, afterCheckout(booking, REDIRECT_MS));
}

export function holdForDebit(ledger: Ledger, payment: Payment) {
  if (payment.processing) return;
  const holds = liveHoldsOf(ledger, payment);
  const deadlines = holds.flatMap((booking) => [booking.expiresAt!, afterCheckout(booking, REDIRECT_MS)]);
  const heldUntil = holds.length ? Math.max(...deadlines) : undefined;
  recordPayment(ledger, { type: 'PaymentProcessing', data: { paymentId: payment.id, heldUntil } });
  for (const booking of holds) extendTo(ledger, booking, afterCheckout(booking, DEBIT_MS));
}

/** Takes back the time that was given to a debit, or one that bounces would block a seat for two weeks. */
export function stopHoldingForDebit(ledger: Ledger, payment: Payment) {
  if (!payment.processing?.heldUntil) return;
  const expiresAt = Math.max(ledger.now, payment.processing.heldUntil);
  for (const booking of liveHoldsOf(ledger, payment)) {
    // Any other deadline is one that staff chose.
    if (booking.expiresAt !== afterCheckout(booking, DEBIT_MS) || expiresAt >= booking.expiresAt) continue;
    recordBooking(ledger, { type: 'BookingExtensionWithdrawn', data: { bookingId: booking.id, expiresAt } });
    recordOnClaims(ledger, booking, (claim) => ({
      type: 'HoldExtended',
      data: { ...claim, expiresAt, previousExpiresAt: claim.expiresAt },
    }));
  }
}
