import { RRuleTemporal } from 'rrule-temporal';
import { z } from 'zod';
import { instantOf, readingAt } from '#libs/time-zones/wall-clock.js';
import { endOf, gridStartsFrom, lengthOnClock, type Start } from '../calendar/grid.js';
import { invalid } from '../refusal.js';
import { DAY, GivenInstant, HOUR, type Interval, iso, MINUTE, SECOND } from '../time.js';
import { firstRepeated } from '../values.js';

const listOf = (item: string) => `(${item})(,(${item}))*`;
const WEEKDAY = 'MO|TU|WE|TH|FR|SA|SU';

/**
 * The library skips what it does not understand, so a misspelt part would put the wrong days on sale.
 * The parts that are left out, such as BYSETPOS, can make it search for seconds.
 */
const PARTS = new Map(
  Object.entries({
    FREQ: 'MINUTELY|HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY',
    INTERVAL: '[1-9]\\d{0,3}',
    COUNT: '[1-9]\\d*',
    UNTIL: '\\d{8}(T\\d{6}Z)?',
    WKST: WEEKDAY,
    BYMONTH: listOf('0?[1-9]|1[0-2]'),
    BYMONTHDAY: listOf('-?(0?[1-9]|[12]\\d|3[01])'),
    BYDAY: listOf(`([+-]?[1-5])?(${WEEKDAY})`),
    BYHOUR: listOf('[01]?\\d|2[0-3]'),
    BYMINUTE: listOf('[0-5]?\\d'),
  }).map(([name, value]) => [name, new RegExp(`^${name}=(${value})$`)]),
);

function faultIn(rule: string): string | undefined {
  const parts = rule
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';');
  const names = parts.map((part) => part.split('=')[0]!);
  const unknown = names.find((name) => !PARTS.has(name));
  if (unknown !== undefined) return `"${unknown}" is not one of ${[...PARTS.keys()].join(', ')}`;
  const malformed = parts.find((part, index) => !PARTS.get(names[index]!)!.test(part));
  if (malformed) return `"${malformed}" is not supported`;
  const twice = firstRepeated(names);
  if (twice) return `${twice} is given twice`;
  if (!names.includes('FREQ')) return 'Expected an RFC 5545 rule, such as FREQ=WEEKLY;COUNT=10';
  if (names.includes('COUNT') === names.includes('UNTIL'))
    return 'The rule must end: give it either COUNT or UNTIL';
  // With the other frequencies, a filter that seldom matches also costs seconds.
  const filter = names.find((name) => name.startsWith('BY'));
  if (filter && !/FREQ=(DAILY|WEEKLY|MONTHLY)/i.test(rule))
    return `${filter} needs FREQ=DAILY, WEEKLY or MONTHLY`;
  if (/BYDAY=[^;]*\d/i.test(rule) && !/FREQ=MONTHLY/i.test(rule))
    return 'A numbered BYDAY needs FREQ=MONTHLY';
  return undefined;
}

export const Recurrence = z
  .string()
  .max(500)
  .superRefine((rule, context) => {
    const message = faultIn(rule);
    if (message) context.addIssue({ code: 'custom', message });
  });

/** A later end takes the library half a second, whatever else the rule says. */
const MAX_YEARS = 100;

interface Expansion {
  readonly zone: string;
  /** Cuts short a rule with UNTIL. The caller has checked a COUNT. */
  readonly maxStarts: number;
  /** How many periods, and how many times in them, may be tried. */
  readonly maxSteps: number;
  readonly field: string;
}

const partOf = (rule: string, name: string) => new RegExp(`\\b${name}=([^;]+)`).exec(rule)?.[1];

/** The occurrences of a slot, in order. They keep its times on the clock, at both ends. */
export function expand(slot: Interval, given: string, expansion: Expansion): Interval[] {
  const { zone, maxStarts, field } = expansion;
  const rule = given.toUpperCase().replace(/^RRULE:/, '');
  const first = readingAt(zone, slot.startsAt);
  const until = lastInstantOf(rule, first, expansion);
  const count = Number(partOf(rule, 'COUNT') ?? maxStarts);
  const unit = { MINUTELY: MINUTE, HOURLY: HOUR }[partOf(rule, 'FREQ')!];
  const starts = unit
    ? startsOnGrid(zone, slot.startsAt, unit * Number(partOf(rule, 'INTERVAL') ?? 1), count, until)
    : startsOnDates(rule, slot.startsAt, count, until, expansion);

  const length = lengthOnClock(zone, slot);
  const occurrences = starts
    .filter(({ startsAt }) => startsAt <= until)
    .map((start) => ({
      startsAt: start.startsAt,
      endsAt: start.startsAt === slot.startsAt ? slot.endsAt : endOf(zone, start, length),
    }));
  if (!occurrences.length) throw invalid(field, 'The rule has no occurrence');
  if (!GivenInstant.safeEncode(occurrences.at(-1)!.startsAt).success)
    throw invalid(field, 'The rule runs past the year 2999');
  return occurrences;
}

/** UNTIL is an instant in UTC, or a date, all of which counts, in the zone. */
function lastInstantOf(rule: string, first: number, { zone, field }: Expansion) {
  const until = partOf(rule, 'UNTIL');
  if (!until) return Infinity;
  const date = until.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3');
  const time = until.slice(9).replace(/(\d\d)(\d\d)(\d\d)Z/, '$1:$2:$3');
  const parsed = GivenInstant.safeDecode(`${date}T${time || '00:00:00'}Z`);
  if (Number(date.slice(0, 4)) > new Date(first).getUTCFullYear() + MAX_YEARS)
    throw invalid(field, `UNTIL can be at most ${MAX_YEARS} years after the start`);
  if (!parsed.success) throw invalid(field, `UNTIL=${until} is not a real date in the years 1970 to 2999`);
  return time ? parsed.data : instantOf(zone, parsed.data + DAY) - 1;
}

/** A rule by the minute or the hour can have no filter, so it is a grid. */
function startsOnGrid(zone: string, startsAt: number, step: number, count: number, until: number): Start[] {
  const first = readingAt(zone, startsAt);
  const starts = [{ startsAt, reading: first }];
  if (step > DAY) {
    for (let reading = first + step; starts.length < count; reading += step)
      starts.push({ startsAt: instantOf(zone, reading), reading });
    return starts;
  }
  // The extra day makes up for the starts that clock changes skip.
  const window = { startsAt: startsAt + 1, endsAt: Math.min(until + 1, startsAt + count * step + DAY) };
  return [...starts, ...gridStartsFrom(zone, first, step, window)].slice(0, count);
}

/** The library would use the runtime's zone rules, so it is given readings of the clock, as if in UTC. */
function startsOnDates(rule: string, startsAt: number, count: number, until: number, expansion: Expansion) {
  const { zone, maxSteps, field } = expansion;
  const first = readingAt(zone, startsAt);
  const spell = (reading: number) => iso(reading).replace(/[-:]|\.\d+/g, '');
  const parts = rule.split(';').filter((part) => !/^(COUNT|UNTIL)=/.test(part));
  // Stopping it by a callback would make it twenty times as slow.
  parts.push(`COUNT=${count}`);
  if (until < Infinity) parts.push(`UNTIL=${spell(readingAt(zone, until) + DAY)}`);

  let readings: number[];
  try {
    readings = new RRuleTemporal({
      rruleString: `DTSTART:${spell(first)}\nRRULE:${parts.join(';')}`,
      maxIterations: maxSteps,
      maxCandidateEvaluations: maxSteps,
    })
      .all()
      .map((occurrence) => occurrence.epochMilliseconds + (first % SECOND));
  } catch (error) {
    const { message } = error as Error;
    const reason = message.startsWith('Maximum') ? `it has not ended after ${maxSteps} steps` : message;
    throw invalid(field, `The rule cannot be expanded: ${reason}`);
  }

  // A skipped time moves forward by the gap, unless that takes it to or past one of the rule's later starts.
  const starts: Start[] = [];
  for (const reading of readings) {
    const start = { reading, startsAt: reading === first ? startsAt : instantOf(zone, reading) };
    if (start.startsAt < startsAt) continue;
    while (starts.length && starts.at(-1)!.startsAt >= start.startsAt) starts.pop();
    starts.push(start);
  }
  return starts;
}
