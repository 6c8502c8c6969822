/**
 * "Make this booking be that": new claims, new lines, and the difference in money. Moving it, changing
 * its quantity and editing its add-ons are all ways into this one decision, each behind its own guard.
 */
import { may, type Principal } from '../access/principal.js';
import type { BookingEvent } from '../booking/booking-events.js';
import { type Booking, isTentative } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { closedResourceOf } from '../booking/closed.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { type Offering, zoneOf } from '../offering/offering.js';
import { shrinkClaims } from '../offering/spread.js';
import { sameTime, type Time, timeFor, type When } from '../offering/timing.js';
import { chooseParty, type ChosenAddOn, type Party, withRequiredFees } from '../pricing/purchase.js';
import { Refusal } from '../refusal.js';
import { type Claim, sameCapacity } from '../resource/claim.js';
import { voidRenewedOver } from '../waitlist/outcomes.js';
import { findRoom, moveClaims, offeringOf } from './claiming.js';
import { shareDiscount } from './discounts.js';
import { isWalkIn } from './place-hold.js';
import { type PriceRequest, priceOfChange, settle, type Target } from './settle.js';

export interface Change extends Party, PriceRequest {
  /** Absent: it keeps its time. */
  readonly when?: When;
  readonly addOns?: ChosenAddOn[];
  readonly walkIn?: boolean;
  /** Staff make the change, but it is the customer's wish. */
  readonly asCustomer?: boolean;
}

export function changeBooking(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  change: Change,
): Booking {
  const offering = offeringOf(context, booking);
  const time = change.when ? timeFor(context, offering, change.when, booking.time) : booking.time;
  // A booking on a court that has closed can be moved to its own time, which finds it another court.
  const moves = !sameTime(time, booking.time) || Boolean(change.when && closedResourceOf(context, booking));
  if (moves && (!time || (booking.terms.price?.per === 'night' && !time.nights)))
    throw new Refusal('not_offered', 'The offering is no longer sold in the way that this booking was.');

  const addOns = change.addOns ?? booking.addOns;
  const target: Target = {
    time: moves ? time : booking.time,
    timeZone: moves ? zoneOf(context, offering) : booking.timeZone,
    ...chooseParty(offering, change, booking),
    addOns: moves ? withRequiredFees(offering, addOns) : addOns,
  };
  const claims = claimsFor(context, caller, offering, booking, { ...target, moves, walkIn: change.walkIn });
  const by = may(caller, 'bookings.manage') && !change.asCustomer ? 'staff' : 'customer';
  const fee = by === 'customer' && !isTentative(booking) ? cancellationFee(booking, context.now) : 0;
  const priced = priceOfChange(context, caller, offering, booking, target, { ...change, by, fee });

  const ifChanged = <Field extends keyof Target>(field: Field) =>
    JSON.stringify(target[field] ?? []) === JSON.stringify(booking[field] ?? []) ? undefined : target[field];
  const data = {
    bookingId: booking.id,
    quantity: ifChanged('quantity'),
    tickets: ifChanged('tickets'),
    guests: ifChanged('guests'),
    addOns: ifChanged('addOns'),
    ...priced,
    cancellationFee: fee || undefined,
  };
  const eventFor = (): BookingEvent | undefined => {
    if (moves)
      return { type: 'BookingMoved', data: { ...data, time, timeZone: target.timeZone, claims, by } };
    if (data.quantity ?? data.tickets)
      return { type: 'BookingResized', data: { ...data, quantity: target.quantity, claims } };
    if (data.addOns) return { type: 'BookingAddOnsChanged', data: { ...data, addOns: data.addOns } };
    const isRepriced = data.guests ?? data.cost?.total !== booking.cost?.total;
    return isRepriced ? { type: 'BookingRepriced', data } : undefined;
  };
  const event = eventFor();
  if (!event) return booking;

  const changed = recordBooking(context, event);
  moveClaims(context, booking, changed);
  shareDiscount(context, changed, { customerHad: by === 'customer' ? booking : undefined });
  if (isTentative(changed)) return readBooking(context, booking.id);
  if (moves) voidRenewedOver(context, changed);
  return settle(context, caller, booking, changed);
}

function claimsFor(
  context: DecisionContext,
  caller: Principal,
  offering: Offering,
  booking: Booking,
  { time, quantity, moves, walkIn }: { time: Time; quantity: number; moves: boolean; walkIn?: boolean },
): Claim[] {
  if (!moves && quantity <= booking.quantity) return shrinkClaims(booking.claims, booking.quantity, quantity);
  const isStaff = may(caller, 'bookings.manage');
  const keepsStart = time?.startsAt === booking.time?.startsAt;
  const grows = quantity > booking.quantity;
  const request = {
    caller,
    immediate: isWalkIn(caller, { walkIn }) || (keepsStart && (isStaff || !grows)),
    alreadySold: isStaff && !grows,
    customerId: booking.customerId,
    time,
    quantity,
  };
  const found = findRoom(context, offering, request, booking);
  return keepsStart ? found.map((claim) => withTimeUsed(claim, booking, context.now)) : found;
}

/** A new claim on running time begins now. The booking's own goes on covering the time that it has already used. */
function withTimeUsed(claim: Claim, { claims }: Booking, now: number): Claim {
  const own = claims.find((each) => sameCapacity(each, claim) && each.units === claim.units);
  return own && own.startsAt <= now && now <= own.endsAt ? { ...claim, startsAt: own.startsAt } : claim;
}
