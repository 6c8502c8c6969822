/** Rate rules in a form that is quick to test: a search tests each of them for every start in a month. */
import { WEEKDAYS } from '../calendar/schedule.js';
import { minutesOf } from '../calendar/zone.js';
import { DAY, MINUTE } from '../time.js';
import type { RateRule } from './price-list.js';

export interface Rule {
  readonly given: RateRule;
  readonly ticketType: string | undefined;
  readonly group: string | undefined;
  /** One bit for each weekday, Monday first. */
  readonly weekdays: number;
  /** Milliseconds from midnight. With `to` before `from`, it runs into the next day. */
  readonly from: number;
  readonly to: number;
  /** As the number 1001 for the 1st of October. */
  readonly seasonFrom: number;
  readonly seasonTo: number;
  readonly firstDay: number;
  readonly lastDay: number;
  readonly soldFrom: number;
  readonly soldBefore: number;
  readonly minDaysAhead: number;
  readonly maxDaysAhead: number;
  /** In nights or minutes, whichever the offering counts. */
  readonly minLength: number;
}

const monthDayNumber = (monthDay: string) => Number(monthDay.replace('-', ''));

export const ruleOf = (given: RateRule): Rule => ({
  given,
  ticketType: given.ticketType,
  group: given.group,
  weekdays: WEEKDAYS.reduce(
    (bits, day, index) => (given.days?.includes(day) === false ? bits : bits | (1 << index)),
    0,
  ),
  from: minutesOf(given.from ?? '00:00') * MINUTE,
  to: minutesOf(given.to ?? '24:00') * MINUTE || DAY,
  seasonFrom: monthDayNumber(given.season?.from ?? '01-01'),
  seasonTo: monthDayNumber(given.season?.to ?? '12-31'),
  firstDay: given.dates?.from ?? -Infinity,
  lastDay: given.dates?.to ?? Infinity,
  soldFrom: given.soldFrom ?? -Infinity,
  soldBefore: given.soldBefore ?? Infinity,
  minDaysAhead: given.minDaysAhead ?? -Infinity,
  maxDaysAhead: given.maxDaysAhead ?? Infinity,
  minLength: given.minNights ?? given.minMinutes ?? 0,
});

const prepared = new WeakMap<readonly RateRule[], Rule[]>();

export function rulesOf(given: readonly RateRule[]): Rule[] {
  if (!prepared.has(given)) prepared.set(given, given.map(ruleOf));
  return prepared.get(given)!;
}

interface CalendarDate {
  readonly day: number;
  readonly weekdayBit: number;
  readonly monthDay: number;
}

/** Room for 44 years in a row. Checking one price list can go through 28 of them for each rule. */
const knownDates = new Array<CalendarDate | undefined>(16_384);

function calendarDate(day: number): CalendarDate {
  const place = day & (knownDates.length - 1);
  const known = knownDates[place];
  if (known?.day === day) return known;
  const date = new Date(day * DAY);
  const monthDay = (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
  return (knownDates[place] = { day, weekdayBit: 1 << ((date.getUTCDay() + 6) % 7), monthDay });
}

function isOn(rule: Rule, { day, weekdayBit, monthDay }: CalendarDate): boolean {
  if (!(rule.weekdays & weekdayBit) || day < rule.firstDay || day > rule.lastDay) return false;
  const [begun, notEnded] = [monthDay >= rule.seasonFrom, monthDay <= rule.seasonTo];
  return rule.seasonFrom <= rule.seasonTo ? begun && notEnded : begun || notEnded;
}

export interface Period {
  readonly rule: Rule;
  readonly from: number;
  readonly to: number;
}

/** The parts of a day that each rule covers, in the rules' order. Friday 22:00 to 02:00 covers a part of Saturday. */
export function periodsOn(rules: readonly Rule[], day: number): Period[] {
  const [yesterday, today] = [calendarDate(day - 1), calendarDate(day)];
  const periods: Period[] = [];
  for (const rule of rules) {
    const { from, to } = rule;
    if (to < from && isOn(rule, yesterday)) periods.push({ rule, from: 0, to });
    if (isOn(rule, today)) periods.push({ rule, from, to: to < from ? DAY : to });
  }
  return periods;
}
