/**
 * The one source of time zone rules, for the service and the dashboard alike. They come with the
 * `moment-timezone` package, because those of Node and of browsers can be years out of date.
 */
import moment from 'moment-timezone';

/** A stretch of time in which a zone's clocks do not change. */
export interface Era {
  readonly startsAt: number;
  readonly endsAt: number;
  /** Milliseconds ahead of UTC. */
  readonly offset: number;
  /** Such as `CEST`, or `+11` where there is no usual one. */
  readonly abbreviation: string;
}

/** Node accepts these names, which the IANA database has withdrawn, so a stored resource may have one. */
const WITHDRAWN_NAMES = {
  'US/Pacific-New': 'America/Los_Angeles',
  'Canada/East-Saskatchewan': 'America/Regina',
  'SystemV/AST4': 'Etc/GMT+4',
  'SystemV/EST5': 'Etc/GMT+5',
  'SystemV/CST6': 'Etc/GMT+6',
  'SystemV/MST7': 'Etc/GMT+7',
  'SystemV/PST8': 'Etc/GMT+8',
  'SystemV/YST9': 'Etc/GMT+9',
  'SystemV/HST10': 'Etc/GMT+10',
  'SystemV/AST4ADT': 'America/Halifax',
  'SystemV/EST5EDT': 'America/New_York',
  'SystemV/CST6CDT': 'America/Chicago',
  'SystemV/MST7MDT': 'America/Denver',
  'SystemV/PST8PDT': 'America/Los_Angeles',
  'SystemV/YST9YDT': 'America/Anchorage',
};

const NAMES = new Map(
  [...moment.tz.names().map((name) => [name, name] as const), ...Object.entries(WITHDRAWN_NAMES)].map(
    ([given, name]) => [given.toLowerCase(), name],
  ),
);

export const isZone = (name: string) => NAMES.has(name.toLowerCase());

/** Every zone that some country uses today, under its current name, with the ISO 3166 codes of those countries. */
export function zonesInUse(): Map<string, string[]> {
  const zones = new Map<string, string[]>();
  for (const country of moment.tz.countries()) {
    for (const zone of moment.tz.zonesForCountry(country)) {
      zones.set(zone, [...(zones.get(zone) ?? []), country]);
    }
  }
  return zones;
}

/** The data ends with the year 2499. The calendar repeats itself every 400 years, weekdays included. */
const DATA_ENDS_AT = Date.UTC(2499, 0);
const CYCLE = Date.UTC(2400, 0) - Date.UTC(2000, 0);

class Zone {
  private readonly data: moment.MomentZone;
  /** Nearly every question is about the same era as the one before it. */
  private latest?: Era;

  constructor(name: string) {
    const known = NAMES.get(name.toLowerCase());
    if (!known) throw new RangeError(`Unknown time zone "${name}".`);
    this.data = moment.tz.zone(known)!;
  }

  eraAt(instant: number): Era {
    const { latest } = this;
    if (latest && latest.startsAt <= instant && instant < latest.endsAt) return latest;
    const { untils, offsets, abbrs } = this.data;
    const skipped = instant < DATA_ENDS_AT ? 0 : (Math.floor((instant - DATA_ENDS_AT) / CYCLE) + 1) * CYCLE;
    let [low, high] = [0, untils.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (untils[middle]! <= instant - skipped) low = middle + 1;
      else high = middle;
    }
    return (this.latest = {
      startsAt: (untils[low - 1] ?? -Infinity) + skipped,
      endsAt: untils[low]! + skipped,
      offset: 0 - Math.round(offsets[low]! * 60_000),
      abbreviation: abbrs[low]!,
    });
  }
}

const zones = new Map<string, Zone>();
/** A caller can spell a name in any mix of cases, and each spelling has an entry. */
const MAX_SPELLINGS = 2_000;

export function eraAt(name: string, instant: number): Era {
  let zone = zones.get(name);
  if (!zone) {
    if (zones.size === MAX_SPELLINGS) zones.clear();
    zones.set(name, (zone = new Zone(name)));
  }
  return zone.eraAt(instant);
}
