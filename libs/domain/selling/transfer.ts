/** Gives a booking to another customer. A cart has one customer, so the rest of its cart goes with it. */
import { namedByOwner, type Principal } from '../access/principal.js';
import type { Visit } from '../booking/booking-events.js';
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { cartFor, cartOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf, referenceOf } from '../ids.js';
import { countsUntilItEnds, LIMIT_WORDS, limitIdOf, LimitScope, limitScopeOf } from '../offering/limit.js';
import { isInFlight } from '../payment/payment.js';
import { PromoCode } from '../promo/promo-code.js';
import { customerUsesId } from '../promo/uses.js';
import { Refusal } from '../refusal.js';
import { type Claim, recordOn, sameCapacity, spanOf, usageOf, Uses } from '../resource/claim.js';
import { ALL_TIME, overlaps } from '../time.js';
import { requireMayHandOver } from './by-policy.js';
import { expireAll, moveClaims, offeringOf } from './claiming.js';

export interface Transfer {
  readonly customerId: string;
  /** Staff know that the cart's other bookings go too. */
  readonly wholeCart?: boolean;
  readonly override?: boolean;
}

export function transferBooking(
  context: DecisionContext,
  caller: Principal,
  { id }: Booking,
  { customerId, wholeCart, override }: Transfer,
): Booking {
  const { bookings, payments } = cartFor(context, caller, cartIdOf(id));
  if (bookings.some(isTentative)) {
    throw new Refusal(
      'invalid_transition',
      'Its cart has a hold or a request. Confirm or cancel that before changing the customer.',
    );
  }
  if (payments.some((each) => isInFlight(each) && (each.purpose === 'checkout' || each.chargeTo)))
    throw new Refusal(
      'payment_in_flight',
      'A payment of the present customer is under way. Wait for its end.',
    );
  const standing = bookings.filter((each) => isActive(each, context.now));
  const others = standing.filter((each) => each.id !== id).map((each) => each.id);
  if (others.length && !wholeCart) {
    throw new Refusal(
      'cart_mismatch',
      `A cart has one customer, and this one also holds ${others.map(referenceOf).join(', ')}. Send wholeCart to change the customer of them all.`,
      { bookingIds: others },
    );
  }
  handOver(context, caller, cartIdOf(id), { customerId, override });
  return readBooking(context, id);
}

/** Gives a cart to a customer, if their limits allow it. */
export function handOver(
  context: DecisionContext,
  caller: Principal,
  cartId: string,
  to: Pick<Transfer, 'customerId' | 'override'> & { readonly onSite?: Visit['owner'] | 'anonymous' },
) {
  const { customerId, override, onSite } = to;
  const { bookings } = cartOf(context, cartId);
  const standing = bookings.filter((each) => isActive(each, context.now));
  const isNewCustomer = bookings[0]!.customerId !== customerId;
  for (const code of new Set(standing.flatMap(({ promo }) => promo?.code ?? [])))
    if (isNewCustomer) requireUseOf(context, code, customerId);

  for (const booking of bookings) {
    const claims = booking.claims.map((claim) => forCustomer(claim, booking, customerId));
    const data = {
      bookingId: booking.id,
      customerId,
      namedByOwner: namedByOwner(caller),
      claims,
      override,
      onSite,
    };
    const stands = standing.includes(booking);
    if (stands && !onSite)
      requireMayHandOver(context, caller, offeringOf(context, booking), {
        from: booking.customerId,
        to: customerId,
      });
    if (stands && isNewCustomer && !override) requireWithinLimit(context, { ...booking, customerId, claims });
    const transferred = recordBooking(context, { type: 'BookingTransferred', data });
    if (stands) moveLimits(context, booking, transferred);
  }
}

function forCustomer(claim: Claim, { offeringId, customerId: former }: Booking, customerId: string): Claim {
  const scope = LimitScope.options.find((each) => claim.id === limitIdOf(offeringId, former, each));
  return claim.on === 'limit' && scope ? { ...claim, id: limitIdOf(offeringId, customerId, scope) } : claim;
}

/** A finished claim is reopened first, because only an open one can move. */
function moveLimits(context: DecisionContext, before: Booking, after: Booking) {
  for (const claim of before.claims) {
    const isFinished = before.beforeFinish?.claims.some((each) => sameCapacity(each, claim));
    const data = { bookingId: before.id, from: spanOf(claim), to: spanOf(claim) };
    if (claim.on === 'limit' && isFinished) recordOn(context, claim, { type: 'HoldReopened', data });
  }
  moveClaims(context, before, after);
}

function requireWithinLimit(context: DecisionContext, booking: Booking) {
  const { now } = context;
  const offering = offeringOf(context, booking);
  const { id: offeringId, name: offeringName, perCustomerLimit: limit } = offering;
  const scope = limitScopeOf(offering);
  const claim =
    scope && booking.claims.find(({ id }) => id === limitIdOf(offeringId, booking.customerId, scope));
  if (!claim) return;
  const time = countsUntilItEnds(claim) ? { startsAt: now, endsAt: now + 1 } : claim;
  const inTheWay = holdsInTheWay(usageOf(context, claim), limit, {
    ...time,
    units: overlaps(claim, time) ? claim.units : 0,
  });
  if (inTheWay?.every(({ expiresAt }) => hasLapsed(expiresAt, now))) return expireAll(context, inTheWay);
  throw new Refusal(
    'customer_limit_reached',
    `A customer may have at most ${limit} of "${offeringName}"${LIMIT_WORDS[scope]}.`,
    { offeringId, offeringName, limit },
  );
}

function requireUseOf(context: DecisionContext, code: string, customerId: string) {
  const { maxUsesPerCustomer = Infinity } = context.read(PromoCode, code)!;
  if (context.read(Uses, customerUsesId(code, customerId)).usage.used.peak(ALL_TIME) < maxUsesPerCustomer)
    return;
  throw new Refusal('promo_code_refused', `That customer has used the code ${code} as often as it allows.`, {
    reason: 'used_by_customer',
  });
}
