/** The changes to a booking that are not steps of its lifecycle, and what stands in the way of each. */
import { may, type Principal } from '../access/principal.js';
import type { Permission } from '../access/roles.js';
import { Refusal } from '../refusal.js';
import { balanceOf, type Booking, canTakeBalance, effectiveStatus } from './booking.js';
import { obstacleTo, refusalOf } from './guard.js';
import { usedTicketsOf } from './issued-tickets.js';
import type { Status } from './lifecycle.js';

const OPEN: Status[] = ['held', 'confirmed', 'in_service'];

const NEEDS = {
  reduce: { permission: 'bookings.sell', from: OPEN },
  edit: { permission: 'bookings.manage', from: [...OPEN, 'pending_approval', 'completed', 'no_show'] },
  undo: { permission: 'bookings.manage', from: ['in_service', 'completed', 'no_show'] },
  waive: { permission: 'bookings.set-price', from: ['confirmed', 'in_service', 'completed'] },
} satisfies Record<string, { permission: Permission; from: Status[] }>;

type Amendment = keyof typeof NEEDS;
export const AMENDMENTS = Object.keys(NEEDS) as Amendment[];

function obstacleToAmending(name: Amendment, booking: Booking, caller: Principal, now: number) {
  const { permission, from } = NEEDS[name];
  const status = effectiveStatus(booking, now);
  if (!may(caller, permission)) return 'forbidden';
  if (!(from as Status[]).includes(status))
    return status === 'expired' ? 'hold_expired' : 'invalid_transition';
  if (name !== 'reduce') return false;
  if (booking.account?.inFlight === 'checkout') return 'cart_locked';
  if (may(caller, 'bookings.manage')) return false;
  if (status === 'held' && booking.approvedAt) return 'approval_required';
  if (status === 'in_service' || usedTicketsOf(booking).length === booking.quantity) return 'already_started';
  // A customer may give up a part for as long as they could give up all, had nobody gone in yet.
  return obstacleTo('cancel', { ...booking, issued: undefined }, caller, now);
}

export function guardAmendment(name: Amendment, booking: Booking, caller: Principal, now: number) {
  const obstacle = obstacleToAmending(name, booking, caller, now);
  if (obstacle === 'invalid_transition')
    throw new Refusal(obstacle, `"${name}" does not apply to this booking, which is ${booking.status}.`);
  if (obstacle) throw refusalOf(obstacle);
}

/** As `obstacleToAmending`, and also where the guard allows it but nothing could come of it. */
export function whyNotListed(name: Amendment, booking: Booking, caller: Principal, now: number) {
  if (name === 'reduce' && booking.quantity === 1) return 'invalid_transition';
  if (name === 'waive' && !(canTakeBalance(booking) && balanceOf(booking))) return 'invalid_transition';
  const isBeingPaid = name === 'waive' && booking.account?.isProcessing;
  return obstacleToAmending(name, booking, caller, now) || (isBeingPaid && 'payment_in_flight');
}
