/** A move keeps the booking's identity, deadline and payments. */
import { may, type Principal } from '../access/principal.js';
import { type Booking, dueUpFront, isTentative, moneyOf } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { closedResourceOf } from '../booking/closed.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { costOf } from '../money/pricing.js';
import { zoneOf } from '../offering/offering.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { netPaid } from '../payment/account.js';
import { refundBooking } from '../refunding/refunds.js';
import { Refusal } from '../refusal.js';
import { type Claim, sameCapacity } from '../resource/claim.js';
import { voidRenewedOver } from '../waitlist/outcomes.js';
import { action } from './actions.js';
import { findRoom, moveClaims, offeringOf } from './claiming.js';
import { isWalkIn } from './place-hold.js';

export interface MoveRequest extends When {
  readonly walkIn?: boolean;
  /** Staff make the move, but it is the customer's wish. */
  readonly asCustomer?: boolean;
}

export const moveBooking = action<MoveRequest>('move', (context, booking, request, caller) => {
  const { id: bookingId, customerId, quantity, terms } = booking;
  const offering = offeringOf(context, booking);
  const time = timeFor(context, offering, request, booking.time);
  // A booking on a court that has closed can be moved to its own time, which finds it another court.
  if (sameTime(time, booking.time) && !closedResourceOf(context, booking)) return booking;
  if (!time || (terms.price?.per === 'night' && !time.nights)) {
    throw new Refusal('not_offered', 'The offering is no longer sold in the way that this booking was.');
  }

  const keepsStart = time.startsAt === booking.time!.startsAt;
  const immediate = isWalkIn(caller, request) || keepsStart;
  const claimRequest = {
    caller,
    immediate,
    alreadySold: may(caller, 'bookings.manage'),
    customerId,
    time,
    quantity,
  };
  const found = findRoom(context, offering, claimRequest, booking);
  const claims = keepsStart ? found.map((claim) => withTimeUsed(claim, booking, context.now)) : found;
  const by = may(caller, 'bookings.manage') && !request.asCustomer ? 'staff' : 'customer';
  const fee = by === 'customer' && !isTentative(booking) ? cancellationFee(booking, context.now) : 0;
  const moved = recordBooking(context, {
    type: 'BookingMoved',
    data: {
      bookingId,
      time,
      timeZone: zoneOf(context, offering),
      claims,
      cost: costOf({ ...booking, time }),
      by,
      cancellationFee: fee || undefined,
    },
  });
  moveClaims(context, booking, moved);
  if (isTentative(moved)) return moved;

  voidRenewedOver(context, moved);
  requirePaidFor(booking, moved, caller);
  const repriced = refundOverpayment(context, moved);
  // A move must not refund what cancelling would keep, or a customer could avoid the fee by shortening the booking.
  if (
    fee &&
    cancellationFee({ ...booking, cost: repriced.cost, account: repriced.account }, context.now) < fee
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

/** A customer's move must not raise what is due up front. What staff let them pay later does not count against them. */
function requirePaidFor(before: Booking, moved: Booking, caller: Principal) {
  if (may(caller, 'bookings.manage') || dueUpFront(moved) <= dueUpFront(before)) return;
  throw new Refusal(
    'payment_required',
    'The new time costs more than has been paid. Book the extra time on its own, or ask staff.',
    { due: moneyOf(moved, dueUpFront(moved)) },
  );
}

function refundOverpayment(context: DecisionContext, { id, account, cost }: Booking): Booking {
  const overpaid = Math.min((account?.credited ?? 0) - (cost?.total ?? 0), netPaid(account));
  refundBooking(context, id, Math.max(0, overpaid), 'repriced');
  return readBooking(context, id);
}
