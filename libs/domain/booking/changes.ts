/** Changes to what a booking is for. Each keeps the booking's identity, deadline and payments. */
import { CUSTOMER, isStaff, type Caller } from '../access/caller.js';
import type { Claim } from '../capacity/claim.js';
import { bookingFor, cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { type AddOnChoices, chooseAddOns, costOf } from '../money/pricing.js';
import { Offering } from '../offering/offering.js';
import { limitIdOf } from '../offering/on-offer.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { keptOf } from '../payment/account.js';
import { refundBooking } from '../payment/refunds.js';
import { invalid, Refusal } from '../refusal.js';
import { ALL_TIME } from '../time.js';
import { voidRenewedOver } from '../waitlist/outcomes.js';
import { action, type BookingDecision, cancelBooking } from './actions.js';
import { type Booking, effectiveStatus, hasBegun, isCommitted, isTentative, stands } from './booking.js';
import { findRoom, moveClaims } from './claiming.js';
import { refusalOf } from './guard.js';
import { isWalkIn } from './place-hold.js';
import { refundIfCancelled } from './transitions.js';

const offeringOf = (ledger: Ledger, { offeringId }: Booking) => ledger.read(Offering, offeringId)!;

export const moveBooking = action<When & { walkIn?: boolean }>('move', (ledger, booking, request, caller) => {
  const { id: bookingId, customerId, quantity, terms, account } = booking;
  const offering = offeringOf(ledger, booking);
  const time = timeFor(ledger, offering, request, booking.time);
  if (sameTime(time, booking.time)) return booking;
  if (!time || (terms.price?.per === 'night' && !time.nights)) {
    throw new Refusal('not_offered', 'The offering is no longer sold in the way that this booking was.');
  }

  const immediate = isWalkIn(caller, request) || time.startsAt === booking.time!.startsAt;
  const wish = { caller, immediate, alreadySold: isStaff(caller), customerId, time, quantity };
  const claims = findRoom(ledger, offering, wish, booking);
  const cost = costOf({ ...booking, time });
  const moved = recordBooking(ledger, {
    type: 'BookingMoved',
    data: { bookingId, time, claims, cost, by: isStaff(caller) ? 'staff' : 'customer' },
  });
  moveClaims(ledger, booking, moved);

  if (isTentative(moved)) return moved;
  voidRenewedOver(ledger, moved);
  const overpaid = Math.min((account?.credited ?? 0) - (cost?.total ?? 0), keptOf(account));
  refundBooking(ledger, bookingId, Math.max(0, overpaid), 'repriced');
  const repriced = readBooking(ledger, bookingId);
  // Or a customer who may cancel only at a fee would shorten the booking to a minute instead.
  const fee = ({ cost, account }: Booking) =>
    keptOf(account) - refundIfCancelled({ ...booking, cost, account }, ledger.now);
  if (!isStaff(caller) && fee(repriced) < fee(booking)) {
    throw new Refusal(
      'total_below_collected',
      'The cancellation policy keeps that money. Staff can shorten it.',
    );
  }
  return repriced;
});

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
      ? line.claims.map((claim) => ({ ...claim, units: (claim.units / line.quantity) * quantity }))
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

/** `choices` replace the editable add-ons. Those already chosen keep the price at which they were. */
export const editAddOns: BookingDecision<{ addOns: AddOnChoices }> = (
  ledger,
  caller,
  id,
  { addOns: choices },
) => {
  const booking = bookingFor(ledger, caller, id);
  if (!isCommitted(booking)) throw refusalOf('invalid_transition');
  if (!hasBegun(booking, ledger.now)) throw refusalOf('not_started');

  const { addOns: current = [], terms } = booking;
  const { addOns: listed = [], price } = offeringOf(ledger, booking);
  const chosen = chooseAddOns(
    [...current, ...(price?.currency === terms.price?.currency ? listed : [])],
    choices,
  );
  const fixed = current.filter(({ editableAfterStart }) => !editableAfterStart);
  chosen.forEach(({ id, quantity, editableAfterStart }, index) => {
    if (editableAfterStart || fixed.some((each) => each.id === id && each.quantity === quantity)) return;
    throw invalid(`addOns.${index}.id`, `"${id}" cannot be changed after the start`);
  });

  const addOns = [...fixed, ...chosen.filter(({ editableAfterStart }) => editableAfterStart)];
  if (JSON.stringify(addOns) === JSON.stringify(current)) return booking;
  const cost = costOf({ ...booking, addOns });
  if ((cost?.total ?? 0) < keptOf(booking.account)) {
    throw new Refusal('total_below_collected', 'The total would be less than what has been collected.');
  }
  return recordBooking(ledger, { type: 'BookingAddOnsChanged', data: { bookingId: id, addOns, cost } });
};

/** Bookings claim a customer limit only while there is one, so a new limit must take in the older ones. */
export function countInLimit(ledger: Ledger, bookingId: string) {
  const booking = readBooking(ledger, bookingId);
  if (!stands(booking, ledger.now) || booking.claims.some(({ on }) => on === 'limit')) return;
  const id = limitIdOf(booking.offeringId, booking.customerId);
  const claim: Claim = { on: 'limit', id, ...ALL_TIME, units: booking.quantity };
  const claims = [...booking.claims, claim];
  recordBooking(ledger, { type: 'BookingCountedInLimit', data: { bookingId, claims } });
  moveClaims(ledger, booking, { ...booking, claims });
}
