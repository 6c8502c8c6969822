/**
 * "Make this booking be that": new claims, new lines, and the difference in money. Moving it, changing
 * its quantity and editing its add-ons are all ways into this one decision, each behind its own guard.
 */
import { keepsToPolicy, may, type Principal } from '../access/principal.js';
import type { BookingEvent } from '../booking/booking-events.js';
import { type Booking, isTentative } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { closedResourceOf } from '../booking/closed.js';
import { requireMayRefund, whyNoRefund } from '../booking/guard.js';
import { cartOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { candidatesOf } from '../offering/definition.js';
import { type Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { namesTime, sameTime, timeFor, type When } from '../offering/timing.js';
import { netPaid } from '../payment/account.js';
import { chooseParty, type ChosenAddOn, type Party, withRequiredFees } from '../pricing/purchase.js';
import { requireAnswers } from '../questions/required.js';
import { notFound, Refusal } from '../refusal.js';
import { resourceIdsOf } from '../resource/claim.js';
import { mayBookOn } from '../resource/reach.js';
import { ticketsGivenUp } from '../tickets/returns.js';
import { voidRenewedOver } from '../waitlist/outcomes.js';
import { countsAsCustomer, requireMayGiveAllBack, requireMayKeepPrice } from './by-policy.js';
import { claimsAfterChange, type Placement } from './change-claims.js';
import { moveClaims, offeringOf } from './claiming.js';
import { shareDiscount } from './discounts.js';
import { contentsIn, requireMayMoveTo, whenIn } from './other-offering.js';
import { isOverride } from './override.js';
import { type PriceRequest, priceOfChange, settle, type Target } from './settle.js';

export interface Change extends Party, Placement, PriceRequest {
  /** Absent, or with no times in it: it keeps its time. */
  readonly when?: When;
  readonly offeringId?: string;
  readonly addOns?: ChosenAddOn[];
  /** Staff make the change, but it is the customer's wish. */
  readonly asCustomer?: boolean;
  /** The numbers of the tickets that go, where there is a choice. */
  readonly returned?: readonly number[];
}

export function changeBooking(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  change: Change,
): Booking {
  const event = planChange(context, caller, booking, change);
  if (!event) return booking;
  const cartBefore = cartOf(context, booking.id);
  const changed = applyChange(context, booking, event, whoseWish(caller, change));
  if (isTentative(changed)) return readBooking(context, booking.id);
  if (changed.offeringId !== booking.offeringId && !may(caller, 'bookings.manage'))
    requireAnswers(changed, 'Book the other offering anew, or ask staff.');
  const settled = settle(context, caller, cartBefore, changed);
  // No used ticket is among those given back, so it does not matter here that someone is in.
  if (netPaid(settled.account) < netPaid(booking.account))
    requireMayRefund(caller, { ...booking, issued: undefined }, context.now);
  return settled;
}

const whoseWish = (caller: Principal, { asCustomer }: Change) =>
  may(caller, 'bookings.manage') && !countsAsCustomer(caller, asCustomer) ? 'staff' : 'customer';

/** The event that would make the change, on claims that fit. There is none if the booking is so already. */
export function planChange(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  change: Change,
): BookingEvent | undefined {
  const { offering, target, moves } = targetOf(context, caller, booking, change);
  const { time, timeZone, quantity } = target;
  const wanted = { ...change, time, quantity, moves };
  const by = whoseWish(caller, change);
  const withdrawnTickets = ticketsGivenUp(booking, target, { by, moves, chosen: change.returned });
  const { claims, overridden } = claimsAfterChange(context, caller, offering, booking, wanted);
  // A desk's move never makes cancelling cheaper, whoever is the cause.
  const keepsFee = by === 'customer' || keepsToPolicy(caller);
  const fee = keepsFee && !isTentative(booking) ? cancellationFee(booking, context.now) : 0;
  const wish = { ...change, by, fee: by === 'customer' ? fee : 0 } as const;
  const priced = priceOfChange(context, caller, offering, booking, target, wish);
  const total = priced.cost?.total;
  if (by === 'staff') {
    const givesUp = withdrawnTickets ?? (quantity !== booking.quantity || total !== booking.cost?.total);
    if (moves) requireMayKeepPrice(context, caller, booking, { offering, target, total });
    else if (givesUp) requireMayGiveAllBack(caller, booking, context.now);
  }

  const ifChanged = <Field extends keyof Target>(field: Field) =>
    JSON.stringify(target[field] ?? []) === JSON.stringify(booking[field] ?? []) ? undefined : target[field];
  const data = {
    bookingId: booking.id,
    quantity: ifChanged('quantity'),
    tickets: ifChanged('tickets'),
    guests: ifChanged('guests'),
    addOns: ifChanged('addOns'),
    ...priced,
    // Otherwise a desk could move a booking that has begun to a later time, and then cancel it.
    cancellationFee:
      (moves && whyNoRefund(caller, booking, context.now) ? netPaid(booking.account) : fee) || undefined,
    withdrawnTickets,
  };
  if (moves) {
    // With another offering, its tickets are all stated anew.
    const sale = offering.id !== booking.offeringId && { offeringId: offering.id, tickets: target.tickets };
    return { type: 'BookingMoved', data: { ...data, ...sale, time, timeZone, claims, overridden, by } };
  }
  if (data.quantity ?? data.tickets)
    return { type: 'BookingResized', data: { ...data, quantity, claims, overridden } };
  if (data.addOns) return { type: 'BookingAddOnsChanged', data: { ...data, addOns: data.addOns } };
  const isRepriced = data.guests ?? data.cost?.total !== booking.cost?.total;
  return isRepriced ? { type: 'BookingRepriced', data } : undefined;
}

/** Records a planned change with all that follows from it, except for the money. */
export function applyChange(
  context: DecisionContext,
  booking: Booking,
  event: BookingEvent,
  by: 'customer' | 'staff',
): Booking {
  const changed = recordBooking(context, event);
  moveClaims(context, booking, changed);
  // The rest of the cart follows even if this booking has just lost its code.
  const withCode = { ...changed, promo: booking.promo };
  shareDiscount(context, withCode, { customerHad: by === 'customer' ? booking : undefined });
  if (event.type === 'BookingMoved' && !isTentative(changed)) voidRenewedOver(context, changed);
  return changed;
}

/** What the booking is to become, and whether that takes another time, resource or offering. */
function targetOf(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  change: Change,
): { offering: Offering; target: Target; moves: boolean } {
  const { when = {}, offeringId = booking.offeringId, resourceId } = change;
  const override = isOverride(caller, change);
  if (resourceId && !mayBookOn(context, caller, resourceId)) throw notFound('resource', resourceId);
  if (offeringId !== booking.offeringId) {
    const offering = offeringFor(context, caller, offeringId);
    requireMayMoveTo(context, caller, booking, offering);
    // A grid gives the booking its own length. Other timings keep the length that it has.
    const current = offering.timing.type === 'grid' ? undefined : booking.time;
    const time = timeFor(context, offering, { ...whenIn(offering, booking, when), override }, current);
    const target = { time, timeZone: zoneOf(context, offering), ...contentsIn(offering, booking, change) };
    return { offering, target, moves: true };
  }

  const offering = offeringOf(context, booking);
  const time = namesTime(when)
    ? timeFor(context, offering, { ...when, override }, booking.time)
    : booking.time;
  const moves = !sameTime(time, booking.time) || changesResource(context, offering, booking, change);
  if (moves && (!time || (booking.terms.price?.per === 'night' && !time.nights)))
    throw new Refusal(
      'not_offered',
      `"${offering.name}" is no longer sold in the way that this booking was. Cancel it, and book anew.`,
      { offeringId, offeringName: offering.name },
    );
  const addOns = change.addOns ?? booking.addOns;
  const target = {
    time: moves ? time : booking.time,
    timeZone: moves ? zoneOf(context, offering) : booking.timeZone,
    ...chooseParty(offering, change, booking),
    addOns: sameTime(time, booking.time) ? addOns : withRequiredFees(offering, addOns),
  };
  return { offering, target, moves };
}

function changesResource(context: DecisionContext, { draws }: Offering, booking: Booking, change: Change) {
  const { resourceId, when } = change;
  if (resourceId) {
    const group = draws.map(candidatesOf).find((ids) => ids.includes(resourceId));
    const own = resourceIdsOf(booking.claims).filter((id) => group?.includes(id));
    if (own.join() !== resourceId) return true;
  }
  // A booking on a court that has closed can be moved to its own time, which finds it another court.
  return Boolean(when && closedResourceOf(context, booking, isTentative(booking) ? 0 : context.now));
}
