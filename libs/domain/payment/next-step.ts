import { effectiveStatus } from '../booking/booking.js';
import type { Ledger } from '../ledger.js';
import { HOUR, MINUTE } from '../time.js';
import { PAYMENT_WINDOW_MS } from './checkout.js';
import { isInFlight, type Payment } from './payment.js';
import { bookingsOf, isStillOwed } from './receive.js';
import { balanceChargeAt } from './scheduled-charge.js';

/** A checkout that could not reach Stripe waits this long for its customer to try again. */
const UNOPENED_MS = 10 * MINUTE;

/** An intent stays payable well past its holds, because late money may still confirm them. */
const PAYABLE_MS = 48 * HOUR;

export type Step = 'withdraw' | 'charge' | 'capture' | 'watch' | 'none';

/** What is to be done at Stripe for a payment. It follows from the log alone, so any node can resume it. */
export function nextStep(ledger: Ledger, payment: Payment): Step {
  if (!isInFlight(payment)) return 'none';
  if (!isStillOwed(ledger, payment)) return 'withdraw';

  const { now } = ledger;
  const age = now - payment.createdAt;
  const booking = bookingsOf(ledger, payment)[0]!;
  if (payment.status === 'authorised') {
    if (effectiveStatus(booking, now) !== 'pending_approval') return 'withdraw';
    return booking.approvedAt ? 'capture' : 'watch';
  }
  if (payment.purpose === 'scheduled') return 'charge';
  if (payment.processing) return 'watch';
  if (payment.status === 'requested') return age < UNOPENED_MS ? 'none' : 'withdraw';

  const delaysCharge = payment.purpose === 'balance' && (balanceChargeAt(booking) ?? Infinity) <= now;
  const keptAlive = payment.purpose === 'checkout' && effectiveStatus(booking, now) === 'held';
  return !keptAlive && age >= (delaysCharge ? PAYMENT_WINDOW_MS : PAYABLE_MS) ? 'withdraw' : 'watch';
}

/** A lock is stale once no hold under it is live, or once one of them has been cancelled. */
export const isStale = (ledger: Ledger, lock: Payment) =>
  !isStillOwed(ledger, lock) ||
  bookingsOf(ledger, lock).every((each) => effectiveStatus(each, ledger.now) === 'expired');
