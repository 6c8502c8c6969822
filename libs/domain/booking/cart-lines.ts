/** Edits to a hold while it is a line of an unlocked cart. */
import { type Caller, CUSTOMER, isStaff } from '../access/caller.js';
import { bookingFor, cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { shrinkClaims } from '../offering/spread.js';
import { type BookingDecision, cancelBooking } from './actions.js';
import { type Booking, effectiveStatus, stands } from './booking.js';
import { findRoom, moveClaims, offeringOf } from './claiming.js';
import { refusalOf } from './guard.js';

function editableLine(ledger: Ledger, caller: Caller, id: string): Booking {
  const line = bookingFor(ledger, caller, id);
  if (lockOf(cartOf(ledger, id))) throw refusalOf('cart_locked');
  const status = effectiveStatus(line, ledger.now);
  if (status !== 'held') throw refusalOf(status === 'expired' ? 'hold_expired' : 'invalid_transition');
  return line;
}

export const removeLine: BookingDecision = (ledger, caller, id) => {
  if (stands(bookingFor(ledger, caller, id), ledger.now)) editableLine(ledger, caller, id);
  else return readBooking(ledger, id);
  return cancelBooking(ledger, CUSTOMER, id, {});
};

export const changeQuantity: BookingDecision<{ quantity: number }> = (ledger, caller, id, { quantity }) => {
  const line = editableLine(ledger, caller, id);
  if (quantity === line.quantity) return line;
  if (line.approvedAt && !isStaff(caller)) throw refusalOf('approval_required');
  const { customerId, time } = line;
  const claims =
    quantity < line.quantity
      ? shrinkClaims(line.claims, line.quantity, quantity)
      : findRoom(
          ledger,
          offeringOf(ledger, line),
          { caller, immediate: isStaff(caller), customerId, time, quantity },
          line,
        );
  const cost = costOf({ ...line, quantity });
  const resized = recordBooking(ledger, {
    type: 'BookingResized',
    data: { bookingId: id, quantity, claims, cost },
  });
  moveClaims(ledger, line, resized);
  return resized;
};
