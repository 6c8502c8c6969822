/** What is wrong with a price list, so that nobody saves a rule that can never apply. */
import { firstRepeated } from '../values.js';
import type { PriceList, RateRule } from './price-list.js';
import { type Period, periodsOn, type Rule, ruleOf } from './rules.js';

export interface Fault {
  readonly path: (string | number)[];
  readonly message: string;
}

interface Timing {
  readonly type: string;
  readonly maxNights?: number;
  readonly maxMinutes?: number;
  readonly durationMinutes?: number;
}

export function* faultsOf(list: PriceList, timing: Timing): Generator<Fault> {
  const { price, ticketTypes = [], addOns = [] } = list;
  const isByNight = timing.type === 'nights';
  if (firstRepeated(addOns.map(({ id }) => id)))
    yield { path: ['addOns'], message: 'Two add-ons have one id' };
  if (firstRepeated(ticketTypes.map(({ id }) => id)))
    yield { path: ['ticketTypes'], message: 'Two ticket types have one id' };
  if (price && !price.per && isByNight) {
    const message = 'Say whether the amount is for each night ("night") or for the whole stay ("booking")';
    yield { path: ['price', 'per'], message };
  }

  const bases = [
    { per: price?.per, path: ['price', 'per'] },
    ...addOns.map(({ per }, index) => ({ per, path: ['addOns', index, 'per'] })),
  ];
  for (const { per, path } of bases) {
    if (per?.endsWith('night') && !isByNight) yield { path, message: 'Needs nights timing' };
    if (per === 'hour' && timing.type === 'stock') yield { path, message: 'Stock has no hours' };
  }

  const given = price?.rules ?? [];
  const senseless = given.flatMap((rule, index) => {
    const [message, ...field] = whySenseless(rule, list, timing) ?? [];
    return message ? { path: ['price', 'rules', index, ...field], message } : [];
  });
  yield* senseless;
  // A ticket type that is left out means the first.
  const rules = given.map((rule) => ruleOf({ ticketType: ticketTypes[0]?.id, ...rule }));
  for (const [index, rule] of rules.entries()) {
    if (senseless.some(({ path }) => path[2] === index)) continue;
    const message = whyNeverFirst(rule, rules.slice(0, index));
    if (!message) continue;
    yield { path: ['price', 'rules', index], message };
    return;
  }
}

const OF_THE_SALE = ['soldFrom', 'soldBefore', 'group'];
const NO_CONDITIONS = ['amount', 'name', 'ticketType'];

/** A message, and the field that it is about. */
function whySenseless(rule: RateRule, { ticketTypes }: PriceList, timing: Timing): string[] | undefined {
  const { from, to, minLength, firstDay, lastDay, soldFrom, soldBefore, minDaysAhead, maxDaysAhead } =
    ruleOf(rule);
  const conditions = Object.entries(rule).flatMap(([field, value]) =>
    value === undefined || NO_CONDITIONS.includes(field) ? [] : field,
  );
  const isByNight = timing.type === 'nights';
  const stray = conditions.find((field) => {
    if (timing.type === 'stock') return !OF_THE_SALE.includes(field);
    return (isByNight ? ['from', 'to', 'minMinutes'] : ['minNights']).includes(field);
  });
  const longest = timing.maxNights ?? timing.maxMinutes ?? timing.durationMinutes ?? Infinity;

  if (!conditions.length) return ['Give it a condition, or change the amount that it would always replace'];
  if (stray) return [`Not used by an offering with ${timing.type} timing`, stray];
  if (rule.ticketType && !ticketTypes?.some(({ id }) => id === rule.ticketType))
    return [`The offering has no ticket type "${rule.ticketType}"`, 'ticketType'];
  if (from === to) return ['Must differ from "from"; for the whole day leave both out', 'to'];
  if (lastDay < firstDay) return ['Must not be before "from"', 'dates', 'to'];
  if (soldBefore <= soldFrom) return ['Must be after soldFrom', 'soldBefore'];
  if (maxDaysAhead < minDaysAhead) return ['Must not be below minDaysAhead', 'maxDaysAhead'];
  if (minLength > longest)
    return [`No booking is longer than ${longest}`, isByNight ? 'minNights' : 'minMinutes'];
  return undefined;
}

/** Within 28 years, every date falls on every weekday. */
const CYCLE_DAYS = 28 * 365 + 7;

function whyNeverFirst(rule: Rule, earlier: Rule[]): string | undefined {
  const isDated = Number.isFinite(rule.firstDay);
  // A rule for some dates cannot hide one that comes round every year.
  const rivals = earlier.filter((each) => isForAllSalesOf(each, rule) && (isDated || !each.given.dates));
  const firstDay = isDated ? rule.firstDay : 0;
  const hiding = new Set<Rule>();
  const isWeekly = [rule, ...rivals].every(({ given }) => !given.season && !given.dates);
  const lastDay = Math.min(rule.lastDay + 1, firstDay + (isWeekly ? 7 : CYCLE_DAYS));
  for (let day = firstDay; day <= lastDay; day++) {
    for (const period of periodsOn([rule], day)) {
      const covering = cover(period, periodsOn(rivals, day));
      if (!covering) return undefined;
      for (const each of covering) hiding.add(each);
    }
  }
  if (!hiding.size) return 'No date meets all of its days, season and dates';
  const names = earlier.flatMap((each, index) => (hiding.has(each) ? nameOf(each, index) : []));
  return `It would never apply, because of ${names.join(' and ')} before it. Put it first, or remove it`;
}

const nameOf = ({ given }: Rule, index: number) => (given.name ? `"${given.name}"` : `rules.${index}`);

const isForAllSalesOf = (wide: Rule, narrow: Rule) =>
  wide.ticketType === narrow.ticketType &&
  (wide.group === undefined || wide.group === narrow.group) &&
  wide.minLength <= Math.max(narrow.minLength, 1) &&
  wide.soldFrom <= narrow.soldFrom &&
  wide.soldBefore >= narrow.soldBefore &&
  wide.minDaysAhead <= Math.max(narrow.minDaysAhead, 0) &&
  wide.maxDaysAhead >= narrow.maxDaysAhead;

/** The rules that together cover all of a period, if any do. */
function cover({ from, to }: Period, periods: Period[]): Rule[] | undefined {
  const rules: Rule[] = [];
  for (let at = from; at < to;) {
    const next = periods.find((period) => period.from <= at && at < period.to);
    if (!next) return undefined;
    rules.push(next.rule);
    at = next.to;
  }
  return rules;
}
