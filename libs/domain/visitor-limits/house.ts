/** Measures what visitors take against all that an offering has to sell: its house. */
import { openTime } from '../calendar/schedule.js';
import type { DecisionContext } from '../decision-context.js';
import type { Taken } from '../network/network.js';
import { candidatesOf } from '../offering/definition.js';
import { drawnResource } from '../offering/drawn-resource.js';
import type { Offering } from '../offering/offering.js';
import { schedulesOf, type Time } from '../offering/timing.js';
import { ALL_TIME, DAY, HOUR, intersection, type Interval, MINUTE, overlaps } from '../time.js';
import { sum } from '../values.js';

export const MAX_VISITOR_UNITS = 10;
/** Of the places at one time, and of the time in a week or a season. */
const [SHARE_OF_PLACES, SHARE_OF_TIME] = [1 / 3, 1 / 4];

/** A share is measured in this many windows around a booking, so that no week or season has much more. */
const WINDOWS = 7;

const periodOf = ({ timing }: Offering) => (timing.type === 'nights' ? 91 : 7) * DAY;

/** A booking takes more from others than its own time. */
function keptFromOthers({ timing, bufferBeforeMinutes, bufferAfterMinutes }: Offering, time: Time): Interval {
  if (!time) return ALL_TIME;
  const { startsAt, endsAt, nights } = time;
  // A night takes the whole day, though its guests leave in the morning.
  if (nights) return { startsAt, endsAt: startsAt + nights * DAY };
  if (timing.type === 'slots') return time;
  // Or a minute in each hour would leave no hour free.
  const least = timing.type === 'range' ? Math.min(HOUR, (timing.maxMinutes ?? Infinity) * MINUTE) : 0;
  const buffers = (bufferBeforeMinutes + bufferAfterMinutes) * MINUTE;
  return { startsAt, endsAt: Math.max(endsAt, startsAt + least) + buffers };
}

export function measure(
  context: DecisionContext,
  offering: Offering,
  { id, time, quantity }: { id: string; time: Time; quantity: number },
): Taken {
  const capacityOf = (resourceId: string) =>
    drawnResource(context, offering, resourceId).definition?.capacity ?? 0;
  const [scarcest] = offering.draws
    .map((draw) => ({ draw, room: Math.floor(sum(candidatesOf(draw).map(capacityOf)) / draw.units) }))
    .sort((a, b) => a.room - b.room);
  const { startsAt, endsAt } = keptFromOthers(offering, time);
  const of = Math.max(1, Math.min(scarcest!.room, offering.slots.get(startsAt)?.capacity ?? Infinity));
  const resourceIds = [...candidatesOf(scarcest!.draw)];
  return { id, offeringId: offering.id, resourceIds, startsAt, endsAt, quantity, of };
}

const unitsIn = (all: readonly Taken[]) => sum(all.map(({ quantity }) => quantity));

const lengthWithin = (window: Interval, time: Interval) => {
  const { startsAt, endsAt } = intersection(window, time);
  return Math.max(0, endsAt - startsAt);
};

/** One of four courts for two hours is as much as the whole house for half an hour. */
const houseTime = (all: readonly Taken[], window = ALL_TIME) =>
  sum(all.map((each) => (lengthWithin(window, each) * each.quantity) / each.of));

/** Whether one network may have `wanted` besides `others`, with nothing paid. */
export function isFairShare(
  context: DecisionContext,
  offering: Offering,
  wanted: Taken,
  others: readonly Taken[],
): boolean {
  const sharesResource = ({ resourceIds }: Taken) =>
    resourceIds.some((id) => wanted.resourceIds.includes(id));
  const inHouse = [wanted, ...others.filter(sharesResource)];
  const atOnce = inHouse.filter((each) => overlaps(each, wanted));
  const shareAtOnce = sum(atOnce.map(({ quantity, of }) => quantity / of));
  if (unitsIn(atOnce) > MAX_VISITOR_UNITS && shareAtOnce > SHARE_OF_PLACES) return false;

  const { type } = offering.timing;
  if (type === 'stock') return true;
  // Another show in the same hall has slots of its own.
  const overTime =
    type === 'slots' ? inHouse.filter(({ offeringId }) => offeringId === offering.id) : inHouse;
  const period = periodOf(offering);
  const hasFixedLength = type === 'slots' || type === 'grid';
  // What one visitor may reasonably want is allowed, however small the house.
  if (unitsIn(overTime) <= MAX_VISITOR_UNITS && (hasFixedLength || houseTime(overTime) <= period / 7))
    return true;
  // So is one long booking, such as a berth for the summer, but not one of every berth.
  const isLong = (each: Taken) =>
    each.endsAt !== ALL_TIME.endsAt && houseTime([each]) > period * SHARE_OF_TIME;
  if (unitsIn(overTime) === 1 && !others.some(isLong)) return true;

  const share = type === 'slots' ? SHARE_OF_PLACES : SHARE_OF_TIME;
  return windowsAround(wanted, offering, context.now).every(
    (window) => houseTime(overTime, window) <= timeOnOffer(context, offering, window) * share,
  );
}

/** They leave out the past and what is beyond the horizon, which nobody else could book either. */
function windowsAround(wanted: Interval, offering: Offering, now: number): Interval[] {
  const period = periodOf(offering);
  const horizon = Math.max(wanted.endsAt, now + (offering.horizonDays ?? Infinity) * DAY);
  return Array.from({ length: WINDOWS }, (_, index) => {
    const startsAt = Math.max(now, wanted.startsAt - (index * period) / WINDOWS);
    return { startsAt, endsAt: Math.min(startsAt + period, horizon) };
  });
}

function timeOnOffer(context: DecisionContext, offering: Offering, window: Interval) {
  const [schedule] = schedulesOf(offering, (id) => drawnResource(context, offering, id));
  const times = offering.timing.type === 'slots' ? [...offering.slots.values()] : openTime(schedule!, window);
  return sum(times.map((time) => lengthWithin(window, time)));
}
