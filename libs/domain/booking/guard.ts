import { type Caller, isStaff } from '../access/caller.js';
import { Refusal } from '../refusal.js';
import { balanceOf, type Booking, dueUpFront, effectiveStatus, hasBegun, isTentative } from './booking.js';
import { type Action, ACTIONS, LIFECYCLE } from './lifecycle.js';

const OBSTACLES = {
  forbidden: 'Only staff can do that.',
  hold_expired: 'The hold has expired.',
  invalid_transition: 'The booking is not in a state that allows that.',
  approval_required: 'That needs the approval of the owner.',
  payment_required: 'The amount due up front has not been paid.',
  cart_locked: 'A payment for the cart is under way. Finish or abandon the checkout first.',
  not_started: 'The booking has not begun.',
  already_started: 'The booking has begun, so only staff can change it.',
  balance_due: 'Money is still owed on the booking.',
};
export type Obstacle = keyof typeof OBSTACLES;

export const refusalOf = (obstacle: Obstacle) => new Refusal(obstacle, OBSTACLES[obstacle]);

const STAFF_ONLY = new Set<Action>(['approve', 'decline', 'start', 'complete', 'end-early', 'no-show']);
const NEEDS_LIVE_HOLD = new Set<Action>([
  'confirm',
  'submit',
  'approve',
  'extend',
  'move',
  'open',
  'join',
  'leave',
]);

export const mayAsk = (caller: Caller, action: Action) =>
  caller.role !== 'auditor' && (isStaff(caller) || !STAFF_ONLY.has(action));

/** What stands in the way of an action, judging by the booking alone. */
function obstacleTo(
  action: Action,
  booking: Booking,
  caller: Caller,
  now: number,
): Obstacle | false | undefined {
  if (!mayAsk(caller, action)) return 'forbidden';
  if (NEEDS_LIVE_HOLD.has(action) && effectiveStatus(booking, now) === 'expired') return 'hold_expired';
  // A stay that began by the clock can be ended, though nobody marked its start.
  const unmarked = action === 'end-early' && booking.status === 'confirmed' && hasBegun(booking, now);
  if (!LIFECYCLE[unmarked ? 'in_service' : booking.status][action]) return 'invalid_transition';

  const { terms, account, approvedAt, time } = booking;
  const locked = account?.inFlight === 'checkout';
  const tooLate = !isStaff(caller) && !isTentative(booking) && time !== null && hasBegun(booking, now);
  switch (action) {
    case 'confirm':
      if (terms.approval) return 'approval_required';
      if (!isStaff(caller) && dueUpFront(booking)) return 'payment_required';
      return locked && 'cart_locked';
    case 'submit':
      if (!terms.approval) return 'invalid_transition';
      return dueUpFront(booking) > 0 && 'payment_required';
    case 'decline':
      return approvedAt !== undefined && 'invalid_transition';
    case 'move':
      if (!time) return 'invalid_transition';
      if (locked) return 'cart_locked';
      if (approvedAt && !isStaff(caller)) return 'approval_required';
      return tooLate && 'already_started';
    case 'cancel':
      return tooLate && 'already_started';
    case 'complete':
      if (!hasBegun(booking, now)) return 'not_started';
      return balanceOf(booking) > 0 && 'balance_due';
    case 'no-show':
      return !hasBegun(booking, now) && 'not_started';
    default:
      return undefined;
  }
}

export function guard(action: Action, booking: Booking, caller: Caller, now: number) {
  const obstacle = obstacleTo(action, booking, caller, now);
  if (obstacle === 'invalid_transition') {
    throw new Refusal(obstacle, `"${action}" does not apply to this booking, which is ${booking.status}.`);
  }
  if (obstacle) throw refusalOf(obstacle);
}

export const actionsOn = (booking: Booking, caller: Caller, now: number): Action[] =>
  effectiveStatus(booking, now) === 'expired'
    ? []
    : ACTIONS.filter((action) => !obstacleTo(action, booking, caller, now));
