/** Edits to a hold while it is a line of an unlocked cart. */
import { CUSTOMER, may, type Principal } from '../access/principal.js';
import { type Booking, effectiveStatus, isActive } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingFor, cartOf, lockOf, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Party } from '../pricing/purchase.js';
import { type BookingDecision, cancelBooking } from './actions.js';
import { changeBooking } from './change.js';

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

export const changeQuantity: BookingDecision<Party> = (context, caller, id, party) => {
  const line = editableLine(context, caller, id);
  const changed = changeBooking(context, caller, line, party);
  if (changed === line || may(caller, 'bookings.manage')) return changed;
  if (line.approvedAt) throw refusalOf('approval_required');
  if (line.entryId && changed.quantity > line.quantity) throw refusalOf('offer_is_fixed');
  return changed;
};
