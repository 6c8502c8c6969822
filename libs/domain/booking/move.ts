/** A move keeps the booking's identity, deadline and payments. */
import { type Caller, isStaff } from '../access/caller.js';
import { type Claim, sameCapacity } from '../capacity/claim.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { zoneOf } from '../offering/offering.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { keptOf } from '../payment/account.js';
import { refundBooking } from '../payment/refunds.js';
import { Refusal } from '../refusal.js';
import { voidRenewedOver } from '../waitlist/outcomes.js';
import { action } from './actions.js';
import { type Booking, dueUpFront, isTentative, moneyOf } from './booking.js';
import { cancellationFee } from './cancellation.js';
import { findRoom, moveClaims, offeringOf } from './claiming.js';
import { closedResourceOf } from './closed.js';
import { isWalkIn } from './place-hold.js';

export interface MoveRequest extends When {
  readonly walkIn?: boolean;
  /** Staff make the move, but it is the customer's wish. */
  readonly asCustomer?: boolean;
}

export const moveBooking = action<MoveRequest>('move', (ledger, booking, request, caller) => {
  const { id: bookingId, customerId, quantity, terms } = booking;
  const offering = offeringOf(ledger, booking);
  const time = timeFor(ledger, offering, request, booking.time);
  // A booking on a court that has closed can be moved to its own time, which finds it another court.
  if (sameTime(time, booking.time) && !closedResourceOf(ledger, booking)) return booking;
  if (!time || (terms.price?.per === 'night' && !time.nights)) {
    throw new Refusal('not_offered', 'The offering is no longer sold in the way that this booking was.');
  }

  const keepsStart = time.startsAt === booking.time!.startsAt;
  const immediate = isWalkIn(caller, request) || keepsStart;
  const wish = { caller, immediate, alreadySold: isStaff(caller), customerId, time, quantity };
  const found = findRoom(ledger, offering, wish, booking);
  const claims = keepsStart ? found.map((claim) => withTimeUsed(claim, booking, ledger.now)) : found;
  const by = isStaff(caller) && !request.asCustomer ? 'staff' : 'customer';
  const fee = by === 'customer' && !isTentative(booking) ? cancellationFee(booking, ledger.now) : 0;
  const moved = recordBooking(ledger, {
    type: 'BookingMoved',
    data: {
      bookingId,
      time,
      timeZone: zoneOf(ledger, offering),
      claims,
      cost: costOf({ ...booking, time }),
      by,
      cancellationFee: fee || undefined,
    },
  });
  moveClaims(ledger, booking, moved);
  if (isTentative(moved)) return moved;

  voidRenewedOver(ledger, moved);
  requirePaidFor(booking, moved, caller);
  const repriced = refundOverpayment(ledger, moved);
  // Or a customer who may cancel only at a fee would shorten the booking to a minute instead.
  if (
    fee &&
    cancellationFee({ ...booking, cost: repriced.cost, account: repriced.account }, ledger.now) < fee
  ) {
    throw new Refusal(
      'total_below_collected',
      'The cancellation policy keeps that money. Staff can shorten it.',
    );
  }
  return repriced;
});

/** A new claim on running time begins now. The booking's own goes on covering the time that it has already used. */
function withTimeUsed(claim: Claim, { claims }: Booking, now: number): Claim {
  const own = claims.find((each) => sameCapacity(each, claim) && each.units === claim.units);
  return own && own.startsAt <= now && now <= own.endsAt ? { ...claim, startsAt: own.startsAt } : claim;
}

/** Staff may leave a balance. What they already agreed to wait for does not stop the customer from moving. */
function requirePaidFor(before: Booking, moved: Booking, caller: Caller) {
  if (isStaff(caller) || dueUpFront(moved) <= dueUpFront(before)) return;
  throw new Refusal(
    'payment_required',
    'The new time costs more than has been paid. Book the extra time on its own, or ask staff.',
    { due: moneyOf(moved, dueUpFront(moved)) },
  );
}

function refundOverpayment(ledger: Ledger, { id, account, cost }: Booking): Booking {
  const overpaid = Math.min((account?.credited ?? 0) - (cost?.total ?? 0), keptOf(account));
  refundBooking(ledger, id, Math.max(0, overpaid), 'repriced');
  return readBooking(ledger, id);
}
