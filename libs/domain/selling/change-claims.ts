/** What a booking claims after a change. Time that it has already used stays claimed where it was used. */
import { may, type Principal } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import type { SalesRule } from '../offering/sales-rules.js';
import { shrinkClaims } from '../offering/spread.js';
import { sameTime, type Time } from '../offering/timing.js';
import { type Claim, sameCapacity } from '../resource/claim.js';
import { REMEMBERED_PAST_MS } from '../resource/resource.js';
import { isAllTime } from '../time.js';
import { findRoomOverriding, type Room } from './override.js';
import { isWalkIn } from './place-hold.js';
import { cutShort } from './transitions.js';

export interface Placement {
  /** One resource of a group. Absent: it stays on its own if it can. */
  readonly resourceId?: string;
  readonly walkIn?: boolean;
  readonly override?: boolean;
}

interface Wanted extends Placement {
  readonly time: Time;
  readonly quantity: number;
  readonly moves: boolean;
}

export function claimsAfterChange(
  context: DecisionContext,
  caller: Principal,
  offering: Offering,
  booking: Booking,
  wanted: Wanted,
): Room {
  const { time, quantity, moves, resourceId, override } = wanted;
  if (!moves && quantity <= booking.quantity)
    return { claims: shrinkClaims(booking.claims, booking.quantity, quantity) };

  const { now } = context;
  const isStaff = may(caller, 'bookings.manage');
  const keepsStart = time?.startsAt === booking.time?.startsAt;
  const isNewSale = quantity > booking.quantity || offering.id !== booking.offeringId;
  const runningUntil = keepsStart && booking.time && booking.time.startsAt < now && booking.time.endsAt;
  const request = {
    caller,
    immediate: isWalkIn(caller, wanted) || (keepsStart && (isStaff || !isNewSale)),
    alreadySold: isStaff && !isNewSale,
    // A guest who asks for another night just after check-out time has had the room since then.
    runningFrom:
      isStaff && runningUntil ? Math.max(Math.min(now, runningUntil), now - REMEMBERED_PAST_MS) : undefined,
    passOver: isStaff && keepsStart ? stillOverridden(booking, time) : undefined,
    customerId: booking.customerId,
    time,
    quantity,
    resourceId,
    override,
  };
  const room = findRoomOverriding(context, offering, request, booking);
  return keepsStart ? { ...room, claims: withTimeUsed(room.claims, booking, now) } : room;
}

/** Staff are not asked again about a start or a length that they have already allowed. */
function stillOverridden({ overridden, time }: Booking, newTime: Time): SalesRule[] | undefined {
  const kept = ['grid', 'horizon', ...(sameTime(time, newTime) ? ['length'] : [])];
  return overridden?.rules.filter((rule) => kept.includes(rule));
}

/** New claims on running time begin now. The booking's own go on covering what came before. */
function withTimeUsed(found: Claim[], booking: Booking, now: number): Claim[] {
  const own = booking.claims.filter((claim) => claim.on === 'resource' && !isAllTime(claim));
  const continued = found.map((claim) => {
    const before = own.find((each) => sameCapacity(each, claim) && each.units === claim.units);
    const joins = before && before.startsAt <= now && claim.startsAt <= before.endsAt;
    return joins && before.startsAt < claim.startsAt ? { ...claim, startsAt: before.startsAt } : claim;
  });
  if (!booking.time || now <= booking.time.startsAt) return continued;
  const left = own
    .filter((claim) => claim.startsAt < now && !found.some((each) => sameCapacity(each, claim)))
    .map((claim): Claim => ({ ...cutShort(claim, booking, now), left: true }));
  return [...continued, ...left];
}
