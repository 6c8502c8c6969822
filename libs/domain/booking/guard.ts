import { keepsToPolicy, may, type Principal } from '../access/principal.js';
import { netPaid } from '../payment/account.js';
import { lacksAnswers, requireAnswers } from '../questions/required.js';
import { Refusal } from '../refusal.js';
import {
  balanceOf,
  type Booking,
  dueUpFront,
  effectiveStatus,
  hasBegun,
  isTentative,
  moneyOf,
} from './booking.js';
import { isPastReturning, isTooLateToMove } from './cancellation.js';
import { isAnyoneIn } from './issued-tickets.js';
import { type Action, LIFECYCLE, needsOf } from './lifecycle.js';

const OBSTACLES = {
  forbidden: 'Only staff can do that.',
  hold_expired: 'The hold has expired. Place a new one.',
  invalid_transition: 'The booking is not in a state that allows that.',
  approval_required: 'That needs the approval of the owner. Submit the booking, or ask staff.',
  answers_required: 'A required question has no answer.',
  payment_required: 'The amount due up front has not been paid. Check out the cart.',
  cart_locked: 'A payment for the cart is under way. Finish or abandon the checkout first.',
  not_started: 'The booking has not begun. Wait for its time, or start it.',
  already_started: 'The booking has begun, so only staff can change it.',
  too_late_to_change: 'It is too close to the start to move the booking. Staff can still move it.',
  not_returnable: 'This purchase cannot be returned, or its days for returns are over. Ask staff.',
  offer_is_fixed: 'Others wait behind a waitlist offer, so only staff can extend, move or enlarge it.',
  balance_due: 'Money is still owed on the booking. Take the payment first.',
};
type Obstacle = keyof typeof OBSTACLES;

export const refusalOf = (obstacle: Obstacle, facts?: Refusal['details']) =>
  new Refusal(obstacle, OBSTACLES[obstacle], facts);

/** For what is asked on a customer's behalf, which the guard lets through if staff ask it. */
export const ticketIsUsed = () =>
  new Refusal(
    'already_started',
    'Someone has got in with a ticket that this would give up. Only staff can do that, and not as the customer.',
  );

export const mayAsk = (caller: Principal, action: Action) => may(caller, needsOf(action).permission);

/** Why staff who keep to the policy can give none of a booking's money back: its customer could no longer cancel it. */
export function whyNoRefund(caller: Principal, booking: Booking, now: number) {
  if (!keepsToPolicy(caller) || isTentative(booking) || !netPaid(booking.account)) return false;
  if (isAnyoneIn(booking)) return 'already_started';
  if (booking.time) return hasBegun(booking, now) && 'already_started';
  return isPastReturning(booking, now) && 'not_returnable';
}

/** What stands in the way of an action, judging by the booking alone. */
export function obstacleTo(
  action: Action,
  booking: Booking,
  caller: Principal,
  now: number,
): Obstacle | false | undefined {
  if (!mayAsk(caller, action)) return 'forbidden';
  if (needsOf(action).needsLiveHold && effectiveStatus(booking, now) === 'expired') return 'hold_expired';
  // A stay that began by the clock can be ended, though nobody marked its start.
  const unmarked = action === 'end-early' && booking.status === 'confirmed' && hasBegun(booking, now);
  if (!LIFECYCLE[unmarked ? 'in_service' : booking.status][action]) return 'invalid_transition';

  const { terms, account, approvedAt, time } = booking;
  const locked = account?.inFlight === 'checkout';
  const policyBinds = !may(caller, 'bookings.manage') && !isTentative(booking);
  const isFixedOffer =
    booking.entryId !== undefined && isTentative(booking) && !may(caller, 'bookings.manage');
  switch (action) {
    case 'confirm':
      if (terms.approval) return 'approval_required';
      if (!may(caller, 'bookings.manage') && lacksAnswers(booking)) return 'answers_required';
      if (!may(caller, 'bookings.manage') && dueUpFront(booking)) return 'payment_required';
      return locked && 'cart_locked';
    case 'submit':
      if (!terms.approval) return 'invalid_transition';
      if (!may(caller, 'bookings.manage') && lacksAnswers(booking)) return 'answers_required';
      if (!may(caller, 'bookings.manage') && dueUpFront(booking)) return 'payment_required';
      return locked && 'cart_locked';
    case 'extend':
      return isFixedOffer && 'offer_is_fixed';
    case 'decline':
      return approvedAt !== undefined && 'invalid_transition';
    case 'move':
      if (!time) return 'invalid_transition';
      if (isFixedOffer) return 'offer_is_fixed';
      if (locked) return 'cart_locked';
      if ((approvedAt || (terms.approval && booking.confirmedAt)) && !may(caller, 'bookings.manage'))
        return 'approval_required';
      if (policyBinds && (hasBegun(booking, now) || isAnyoneIn(booking))) return 'already_started';
      return policyBinds && isTooLateToMove(booking, now) && 'too_late_to_change';
    case 'cancel':
      // Doors open before the start, and nobody may get in and then get their money back.
      if (policyBinds && ((time && hasBegun(booking, now)) || isAnyoneIn(booking))) return 'already_started';
      if (policyBinds && isPastReturning(booking, now)) return 'not_returnable';
      return whyNoRefund(caller, booking, now);
    case 'complete':
      if (!hasBegun(booking, now)) return 'not_started';
      return balanceOf(booking) > 0 && 'balance_due';
    case 'no-show':
      return !hasBegun(booking, now) && 'not_started';
    default:
      return undefined;
  }
}

/** Refuses as `whyNoRefund` says, in words for staff. */
export function requireMayRefund(caller: Principal, booking: Booking, now: number) {
  const code = whyNoRefund(caller, booking, now);
  if (code) throw new Refusal(code, 'By the policy it is too late to give money back. Ask an admin.');
}

export function guard(action: Action, booking: Booking, caller: Principal, now: number) {
  const obstacle = obstacleTo(action, booking, caller, now);
  if (obstacle === 'invalid_transition') {
    throw new Refusal(obstacle, `"${action}" does not apply to this booking, which is ${booking.status}.`);
  }
  if (obstacle && action === 'cancel') requireMayRefund(caller, booking, now);
  if (obstacle === 'answers_required') requireAnswers(booking);
  if (obstacle === 'payment_required')
    throw refusalOf(obstacle, { due: moneyOf(booking, dueUpFront(booking)) });
  if (obstacle === 'balance_due') throw refusalOf(obstacle, { due: moneyOf(booking, balanceOf(booking)) });
  if (obstacle) throw refusalOf(obstacle);
}
