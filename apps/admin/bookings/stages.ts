import type { Booking } from '../api/types.js';

export const STAGES = [
  'confirmed',
  'in_progress',
  'awaiting_payment',
  'awaiting_approval',
  'needs_review',
  'completed',
  'closed',
  'no_show',
  'cancelled',
  'expired',
] as const satisfies Booking['stage'][];

/** Those that take up time on a calendar. */
export const STANDING = STAGES.filter((stage) => stage !== 'cancelled' && stage !== 'expired');

/** The deadline of a hold or a request that is still running. */
export const deadlineOf = ({ stage, expiresAt }: Booking) =>
  stage === 'awaiting_payment' || stage === 'awaiting_approval' ? expiresAt : null;

export function hasLapsed(booking: Booking, now: number) {
  const deadline = deadlineOf(booking);
  return booking.stage === 'expired' || (deadline !== null && Date.parse(deadline) <= now);
}
