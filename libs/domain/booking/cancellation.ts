/** What a booking's policy lets its customer do by themselves, and what that costs them. */
import { bestRefundApplies, refundByPolicy } from '../money/policy.js';
import { netPaid } from '../payment/account.js';
import { feesOf } from '../pricing/lines.js';
import { DAY, HOUR } from '../time.js';
import type { Booking, Deal } from './booking.js';

/**
 * The booking's start and total now, and before each move by staff. The policy uses whichever is best for the
 * customer.
 */
const dealsOf = ({ time, cost, beforeStaffMoves = [] }: Booking): Deal[] => [
  { startsAt: time?.startsAt ?? Infinity, total: cost?.total ?? 0 },
  ...beforeStaffMoves,
];

export function refundIfCancelled(booking: Booking, now: number) {
  const { account, cost, leastCancellationFee = 0 } = booking;
  // What was kept of a part that is already cancelled stays kept, and the policy applies to the rest.
  const fees = feesOf(cost);
  const collected = Math.max(0, netPaid(account) - fees);
  const refunds = dealsOf(booking).map(({ startsAt, total, terms = booking.terms }) =>
    refundByPolicy(terms, { total: Math.max(0, total - fees), collected, noticeMs: startsAt - now }),
  );
  return Math.max(0, Math.min(Math.max(...refunds), netPaid(account) - leastCancellationFee));
}

export const cancellationFee = (booking: Booking, now: number) =>
  netPaid(booking.account) - refundIfCancelled(booking, now);

export function isTooLateToMove(booking: Booking, now: number) {
  return !dealsOf(booking).some(({ startsAt, terms: { changeCutoffHours, cancellation } = booking.terms }) =>
    changeCutoffHours === undefined
      ? bestRefundApplies(cancellation, startsAt - now)
      : startsAt - now >= changeCutoffHours * HOUR,
  );
}

/** Stock has no start at which cancelling would end, so paid stock can be cancelled only within its days for returns. */
export const isPastReturning = ({ time, account, terms, confirmedAt }: Booking, now: number) =>
  !time && Boolean(account?.paid) && now >= confirmedAt! + (terms.returnDays ?? 0) * DAY;
