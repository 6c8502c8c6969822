/** The order in which a draw with `choose: "least_used"` tries the resources of its group. */
import { widenTo } from '../calendar/zone.js';
import { counted } from '../capacity/usage.js';
import { DAY, type Interval, isAllTime } from '../time.js';
import { sum } from '../values.js';
import { type Need, type Option, type Supply, zoneOfSupply } from './on-offer.js';

const FORTNIGHT = 14 * DAY;

/** By the share of its capacity that is taken on the booking's days, and where that is equal, in the weeks around. */
export function leastUsedFirst(need: Need, supply: Supply): Need {
  const { now } = supply;
  const { claim } = need[0]!;
  const wanted = isAllTime(claim) ? { startsAt: now, endsAt: now + 1 } : claim;
  const days = widenTo('day', zoneOfSupply(supply), wanted);
  const weeks = { startsAt: Math.max(now, days.startsAt - FORTNIGHT), endsAt: days.endsAt + FORTNIGHT };
  const load = ({ usage, capacity }: Option, window: Interval) => {
    const steps = counted(usage, now, window).steps(window);
    return sum(steps.map(({ startsAt, endsAt, level }) => level * (endsAt - startsAt))) / (capacity || 1);
  };
  return need
    .map((option) => ({ option, days: load(option, days), weeks: load(option, weeks) }))
    .sort((a, b) => a.days - b.days || a.weeks - b.weeks)
    .map(({ option }) => option);
}
