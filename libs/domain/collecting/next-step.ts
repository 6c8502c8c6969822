import { effectiveStatus } from '../booking/booking.js';
import type { DecisionContext } from '../decision-context.js';
import { isInFlight, type Payment } from '../payment/payment.js';
import { HOUR, MINUTE } from '../time.js';
import { PAYMENT_WINDOW_MS } from './checkout.js';
import { bookingsOf, isStillOwed } from './receive.js';
import { balanceChargeAt } from './scheduled-charge.js';

/** A checkout that could not reach Stripe waits this long for its customer to try again. */
const UNOPENED_MS = 10 * MINUTE;

/** An intent stays payable well past its holds, because late money may still confirm them. */
const PAYABLE_MS = 48 * HOUR;

export type Step = 'withdraw' | 'charge' | 'capture' | 'watch' | 'none';

/** What is to be done at Stripe for a payment. It follows from the log alone, so any node can resume it. */
export function nextStep(context: DecisionContext, payment: Payment): Step {
  if (!isInFlight(payment)) return 'none';
  if (!isStillOwed(context, payment)) return 'withdraw';

  const { now } = context;
  const age = now - payment.createdAt;
  const booking = bookingsOf(context, payment)[0]!;
  if (payment.status === 'authorised') {
    if (effectiveStatus(booking, now) !== 'pending_approval') return 'withdraw';
    return booking.approvedAt ? 'capture' : 'watch';
  }
  // The deposit may have been disputed since the charge fell due.
  if (payment.purpose === 'scheduled') return booking.account?.canChargeBalance ? 'charge' : 'withdraw';
  if (payment.processing) return 'watch';
  // It was asked of someone whose booking this no longer is.
  if (payment.formerCustomerId) return 'withdraw';
  if (payment.isOutOfAttempts) return 'withdraw';
  if (payment.status === 'requested') return age < UNOPENED_MS ? 'none' : 'withdraw';

  const delaysCharge = payment.purpose === 'balance' && (balanceChargeAt(booking) ?? Infinity) <= now;
  const keptAlive = payment.purpose === 'checkout' && effectiveStatus(booking, now) === 'held';
  // Or a script could gather intents from lapsed carts, to try cards on.
  const endsEarly = delaysCharge || (payment.purpose === 'checkout' && booking.visit !== undefined);
  return !keptAlive && age >= (endsEarly ? PAYMENT_WINDOW_MS : PAYABLE_MS) ? 'withdraw' : 'watch';
}

/** A lock is stale once no hold under it is live, or once one of them has been cancelled. */
export const isStale = (context: DecisionContext, lock: Payment) =>
  !isStillOwed(context, lock) ||
  bookingsOf(context, lock).every((each) => effectiveStatus(each, context.now) === 'expired');
