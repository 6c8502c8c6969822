import { offsetAt } from './wall-clock.js';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Minutes ahead of UTC by Node's own rules, which may be out of date. */
export function runtimeOffsetMinutes(zone: string, instant: number) {
  let format = formats.get(zone);
  if (!format)
    formats.set(
      zone,
      (format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' })),
    );
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** Zones that have changed their rules since Node 20.19, under a zone that still keeps their former clock, or nearly. */
const FORMERLY_LIKE = {
  'America/Los_Angeles': ['America/Vancouver', 'Canada/Pacific'],
  'America/Denver': ['America/Edmonton', 'America/Inuvik', 'America/Yellowknife', 'Canada/Mountain'],
  'America/Chicago': ['America/Winnipeg', 'America/Rainy_River', 'Canada/Central'],
  'America/New_York': ['America/Havana', 'Cuba'],
  'Africa/Lagos': ['Africa/Casablanca', 'Africa/El_Aaiun'],
};

const formerClocks = new Map(
  Object.entries(FORMERLY_LIKE).flatMap(([like, zones]) => zones.map((zone) => [zone.toLowerCase(), like])),
);

const HALF_A_YEAR = 182 * 86_400_000;
const currentOffsetMinutes = (zone: string, instant: number) => offsetAt(zone, instant) / 60_000;

/**
 * Log format 1 was written with Node's rules, and recorded no offsets. So those rules are the best
 * evidence of what its customers were told, unless Node has been upgraded since and knows the new ones.
 */
export function presumedOffsetMinutes(zone: string, instant: number, inNode = runtimeOffsetMinutes) {
  const like = formerClocks.get(zone.toLowerCase());
  const agreesAt = (at: number) => inNode(zone, at) === currentOffsetMinutes(zone, at);
  return like && agreesAt(instant) && agreesAt(instant + HALF_A_YEAR)
    ? currentOffsetMinutes(like, instant)
    : inNode(zone, instant);
}
