import { coverageOf, joined } from '../calendar/intervals.js';
import { isOpenThroughout, openTime, type Schedule } from '../calendar/schedule.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { isOpenFor } from '../offering/open-for.js';
import { type Claim, isOnResource } from '../resource/claim.js';
import { Resource } from '../resource/resource.js';
import { from, intersection, type Interval, isAllTime } from '../time.js';
import type { Booking } from './booking.js';

type Placed = Pick<Booking, 'offeringId' | 'time' | 'claims' | 'overridden'>;

/** A resource of the booking that is closed at its time, from `since` on, unless staff chose to book that closed time. */
export function closedResourceOf(context: DecisionContext, booking: Placed, since = 0): string | undefined {
  const accepted = booking.overridden?.closedTime;
  const isAccepted = (closed: Interval) =>
    coverageOf(accepted!)
      .steps(closed)
      .every(({ level }) => level);
  return booking.claims.find((claim) => {
    const closed = closedTimeOn(context, booking, claim, since);
    return closed.length && !(accepted && closed.every(isAccepted));
  })?.id;
}

export const closedTimeOf = (context: DecisionContext, booking: Placed) =>
  joined(booking.claims.flatMap((claim) => closedTimeOn(context, booking, claim)));

/** Stock has no opening hours. */
function closedTimeOn(
  context: DecisionContext,
  { offeringId, time }: Placed,
  claim: Claim,
  since = 0,
): Interval[] {
  if (!time || time.endsAt <= since || !isOnResource(claim) || isAllTime(claim)) return [];
  const schedule = context.read(Resource, claim.id).definition!;
  const rest = intersection(time, from(since));
  if (isOpenThroughout(schedule, rest)) return [];
  const isOpen = isOpenFor(context.read(Offering, offeringId)!, schedule, rest, time.startsAt < since);
  return isOpen ? [] : closedParts(schedule, rest);
}

const closedParts = (schedule: Schedule, time: Interval) =>
  coverageOf(openTime(schedule, time))
    .steps(time)
    .flatMap(({ startsAt, endsAt, level }) => (level ? [] : { startsAt, endsAt }));
