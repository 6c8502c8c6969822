/** Edits to a hold while it is a line of an unlocked cart. */
import { CUSTOMER, may, type Principal } from '../access/principal.js';
import { type Booking, effectiveStatus, isActive } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingFor, cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { costOf } from '../money/pricing.js';
import { shrinkClaims } from '../offering/spread.js';
import { type BookingDecision, cancelBooking } from './actions.js';
import { findRoom, moveClaims, offeringOf } from './claiming.js';

function editableLine(context: DecisionContext, caller: Principal, id: string): Booking {
  const line = bookingFor(context, caller, id);
  if (lockOf(cartOf(context, id))) throw refusalOf('cart_locked');
  const status = effectiveStatus(line, context.now);
  if (status !== 'held') throw refusalOf(status === 'expired' ? 'hold_expired' : 'invalid_transition');
  return line;
}

export const removeLine: BookingDecision = (context, caller, id) => {
  if (isActive(bookingFor(context, caller, id), context.now)) editableLine(context, caller, id);
  else return readBooking(context, id);
  return cancelBooking(context, CUSTOMER, id, {});
};

export const changeQuantity: BookingDecision<{ quantity: number }> = (context, caller, id, { quantity }) => {
  const line = editableLine(context, caller, id);
  if (quantity === line.quantity) return line;
  if (line.approvedAt && !may(caller, 'bookings.manage')) throw refusalOf('approval_required');
  const { customerId, time } = line;
  const claims =
    quantity < line.quantity
      ? shrinkClaims(line.claims, line.quantity, quantity)
      : findRoom(
          context,
          offeringOf(context, line),
          { caller, immediate: may(caller, 'bookings.manage'), customerId, time, quantity },
          line,
        );
  const cost = costOf({ ...line, quantity });
  const resized = recordBooking(context, {
    type: 'BookingResized',
    data: { bookingId: id, quantity, claims, cost },
  });
  moveClaims(context, line, resized);
  return resized;
};
