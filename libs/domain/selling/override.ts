/** Staff may pass over the rules of selling. The booking records those that were really in the way. */
import { may, type Principal } from '../access/principal.js';
import type { Overridden } from '../booking/booking-events.js';
import type { Booking } from '../booking/booking.js';
import { closedTimeOf } from '../booking/closed.js';
import type { DecisionContext } from '../decision-context.js';
import { chooseClaims } from '../offering/choose-claims.js';
import type { Offering } from '../offering/offering.js';
import { SALES_RULES, type SalesRule } from '../offering/sales-rules.js';
import { lengthOf, type Time } from '../offering/timing.js';
import { forbidden, orRefusal, Refusal } from '../refusal.js';
import type { Claim } from '../resource/claim.js';
import { ALL_TIME, MINUTE } from '../time.js';
import { requireMayOverrideLength } from './by-policy.js';
import { findRoom, type RoomRequest, supplyFor } from './claiming.js';

export function isOverride(caller: Principal, { override }: { override?: boolean }) {
  if (override && !may(caller, 'bookings.manage')) throw forbidden('Only staff can override a rule.');
  return override;
}

export interface Room {
  readonly claims: Claim[];
  readonly overridden?: Overridden;
}

/** `findRoom` for a request that may ask to override, with what the booking must record of that. */
export function findRoomOverriding(
  context: DecisionContext,
  offering: Offering,
  request: RoomRequest & { readonly override?: boolean },
  changing?: Booking,
): Room {
  const { caller, time } = request;
  const passOver = isOverride(caller, request)
    ? rulesInTheWay(context, offering, request, changing)
    : request.passOver;
  if (!passOver) return { claims: findRoom(context, offering, request, changing) };

  const claims = findRoom(context, offering, { ...request, passOver }, changing);
  const rules = SALES_RULES.filter(
    (rule) => passOver.includes(rule) || (rule === 'length' && hasOwnLength(offering, time, changing)),
  );
  if (request.override && rules.includes('length')) requireMayOverrideLength(caller, offering);
  const closedTime = rules.includes('hours')
    ? closedTimeOf(context, { offeringId: offering.id, time, claims })
    : undefined;
  return { claims, overridden: rules.length ? { rules, closedTime } : undefined };
}

/** Each rule is restored if the request fits without passing over it. So an open court comes before a closed one. */
function rulesInTheWay(
  context: DecisionContext,
  offering: Offering,
  request: RoomRequest,
  changing?: Booking,
) {
  const supply = supplyFor(context, offering, request.time ?? ALL_TIME, request, changing);
  const fits = (passOver: SalesRule[]) =>
    !(
      orRefusal(() => chooseClaims(supply, { ...request, current: changing?.claims, passOver })) instanceof
      Refusal
    );
  let needed: SalesRule[] = [...SALES_RULES];
  for (const rule of SALES_RULES) {
    const others = needed.filter((each) => each !== rule);
    if (fits(others)) needed = others;
  }
  return needed;
}

/** On a grid, the length is the offering's, or the one that the booking had. */
const hasOwnLength = ({ timing }: Offering, time: Time, changing?: Booking) =>
  timing.type === 'grid' &&
  lengthOf(time!) !== timing.durationMinutes * MINUTE &&
  lengthOf(time!) !== (changing?.time && lengthOf(changing.time));
