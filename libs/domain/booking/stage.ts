import { may, type Principal } from '../access/principal.js';
import { type Booking, effectiveStatus } from './booking.js';

export const STAGES = [
  'awaiting_payment',
  'awaiting_approval',
  'confirmed',
  'in_progress',
  'needs_review',
  'completed',
  'closed',
  'no_show',
  'expired',
  'cancelled',
] as const;
export type Stage = (typeof STAGES)[number];

/** What people see and filter by: the status, taking account of the time. */
export function stageOf(booking: Booking, now: number): Stage {
  const status = effectiveStatus(booking, now);
  const { time, delivery } = booking;
  switch (status) {
    case 'held':
      return 'awaiting_payment';
    case 'pending_approval':
      return 'awaiting_approval';
    case 'confirmed':
    case 'in_service':
      if (time && time.endsAt <= now) return 'needs_review';
      return status === 'in_service' || (time && time.startsAt <= now) ? 'in_progress' : 'confirmed';
    case 'completed':
      return delivery?.sentAt ? 'closed' : 'completed';
    default:
      return status;
  }
}

/** That staff have yet to review a booking is no concern of its customer. */
export const stageShownTo = (caller: Principal, stage: Stage): Stage =>
  stage === 'needs_review' && !may(caller, 'back-office.read') ? 'completed' : stage;
