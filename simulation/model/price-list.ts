/**
 * What a price list asks, worked out the slow way: minute by minute, or night by night. It shares no code with the
 * service and rounds nothing, so it says what a price is worth and how far rounding can have moved it.
 */
const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;

export interface Tax {
  readonly percent: number;
  readonly included: boolean;
}

interface Rule {
  readonly amount: number;
  readonly ticketType?: string;
  readonly days?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  readonly season?: { from: string; to: string };
  readonly dates?: { from: string; to: string };
  readonly soldFrom?: string;
  readonly soldBefore?: string;
  readonly minDaysAhead?: number;
  readonly maxDaysAhead?: number;
  readonly minNights?: number;
  readonly minMinutes?: number;
  readonly group?: string;
}

/** The fields of an offering that bear on its price, as its owner wrote them. */
export interface PriceList {
  readonly price?: { amount: number; per?: string; rules?: readonly Rule[] };
  readonly tax?: Tax;
  readonly ticketTypes?: readonly { id: string; amount: number }[];
  readonly addOns?: readonly {
    id: string;
    amount: number;
    per?: string;
    required?: boolean;
    tax?: Tax | null;
  }[];
}

export interface Order {
  readonly zone: string;
  readonly soldAt: number;
  readonly time: { startsAt: number; endsAt: number } | null;
  readonly quantity: number;
  readonly tickets?: readonly { type: string; quantity: number }[];
  readonly guests?: number;
  readonly addOns?: readonly { id: string; quantity: number }[];
  readonly groups?: readonly string[];
}

/** One ticket type or add-on of an order, before any discount or added tax. */
export interface Charge {
  readonly amount: number;
  readonly tax?: Tax;
  /** A compulsory fee without tax. Nothing is taken off it. */
  readonly isLevy?: boolean;
  /** How far a price in whole minor units may be from `amount`. It is 0 if nothing needs rounding. */
  readonly rounding: number;
}

export function chargesFor({ price, tax, ticketTypes, addOns = [] }: PriceList, order: Order): Charge[] {
  if (!price) return [];
  const { zone, soldAt, time, quantity, guests = quantity } = order;
  const { startsAt, endsAt } = time ?? { startsAt: soldAt, endsAt: soldAt };
  const firstDay = wallClock(zone, startsAt).day;
  const length = { nights: wallClock(zone, endsAt).day - firstDay, minutes: (endsAt - startsAt) / MINUTE };

  const moments =
    price.per === 'night'
      ? Array.from({ length: length.nights }, (_, night) => ({ day: firstDay + night, minute: 0 }))
      : Array.from({ length: price.per === 'hour' ? length.minutes : 1 }, (_, minute) =>
          wallClock(zone, startsAt + minute * MINUTE),
        );

  const firstType = ticketTypes?.[0]?.id;
  const tickets = (order.tickets ?? [{ type: firstType, quantity }]).map(({ type, quantity }) => {
    const usual = ticketTypes?.find(({ id }) => id === type)?.amount ?? price.amount;
    const rules = price.rules?.filter(
      (rule) => (rule.ticketType ?? firstType) === type && suitsOrder(rule, order, length),
    );
    const today = wallClock(zone, soldAt).day;
    const rates = moments.map(
      (moment) => rules?.find((rule) => covers(rule, moment, today))?.amount ?? usual,
    );
    return { ...(price.per === 'hour' ? byTheMinute(rates, quantity) : whole(sum(rates) * quantity)), tax };
  });

  const extras = addOns.flatMap(({ id, amount, per = 'booking', required, tax: own = tax }) => {
    const count = order.addOns?.find((chosen) => chosen.id === id)?.quantity ?? (required ? 1 : 0);
    if (!count) return [];
    const times = (per.includes('person') ? guests : 1) * (per.includes('night') ? length.nights : 1);
    const charge =
      per === 'hour'
        ? byTheMinute(Array<number>(length.minutes).fill(amount), count)
        : whole(amount * times * count);
    return [{ ...charge, tax: own ?? undefined, isLevy: required && own === null }];
  });
  return [...tickets, ...extras];
}

/** What the customer pays for the charges once `off` is taken from them evenly, give or take `rounding`. */
export function worthOf(charges: readonly Charge[], off = 0) {
  const listed = sum(charges.map(({ amount }) => amount));
  const lowered = sum(charges.map(({ amount, isLevy }) => (isLevy ? 0 : amount)));
  const share = lowered ? Math.max(0, 1 - off / lowered) : 0;
  const withTax = ({ tax }: Charge, amount: number) =>
    tax && !tax.included ? amount + (amount * tax.percent) / 100 : amount;
  const addedRates = new Set(charges.flatMap(({ tax }) => (tax && !tax.included ? [tax.percent] : [])));
  return {
    listed,
    total: sum(charges.map((charge) => withTax(charge, charge.amount * (charge.isLevy ? 1 : share)))),
    rounding:
      sum(charges.map((charge) => withTax(charge, charge.rounding + (off ? 1 : 0)))) +
      addedRates.size / 2 +
      1e-6,
  };
}

const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);

const whole = (amount: number) => ({ amount, rounding: 0 });

/** Each run of minutes at one hourly rate may be rounded, for each unit. */
function byTheMinute(rates: readonly number[], units: number) {
  const runs = rates.filter((rate, minute) => rate % 60 && rate !== rates[minute - 1]).length;
  return { amount: (sum(rates) * units) / 60, rounding: runs * units };
}

function suitsOrder(rule: Rule, { soldAt, groups }: Order, length: { nights: number; minutes: number }) {
  return (
    !(rule.soldFrom && soldAt < Date.parse(rule.soldFrom)) &&
    !(rule.soldBefore && soldAt >= Date.parse(rule.soldBefore)) &&
    length.nights >= (rule.minNights ?? -Infinity) &&
    length.minutes >= (rule.minMinutes ?? 0) &&
    (!rule.group || !!groups?.includes(rule.group))
  );
}

function covers(rule: Rule, { day, minute }: { day: number; minute: number }, today: number) {
  const { minDaysAhead = -Infinity, maxDaysAhead = Infinity } = rule;
  if (day - today < minDaysAhead || day - today > maxDaysAhead) return false;
  const [from, to] = [minuteOf(rule.from ?? '00:00'), minuteOf(rule.to ?? '24:00')];
  if (from < to) return from <= minute && minute < to && isDayOf(rule, day);
  // Hours that run past midnight belong to the day on which they began.
  return minute >= from ? isDayOf(rule, day) : minute < to && isDayOf(rule, day - 1);
}

function isDayOf({ days, season, dates }: Rule, day: number) {
  const midnight = new Date(day * DAY);
  const date = midnight.toISOString().slice(0, 10);
  const inSeason = ({ from, to }: { from: string; to: string }, monthDay = date.slice(5)) =>
    from <= to ? from <= monthDay && monthDay <= to : from <= monthDay || monthDay <= to;
  return (
    (!days || days.includes(midnight.toUTCString().slice(0, 3).toLowerCase())) &&
    (!season || inSeason(season)) &&
    (!dates || (dates.from <= date && date <= dates.to))
  );
}

const minuteOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a clock and a calendar on the wall show: the days since 1970, and the minutes since midnight. */
export function wallClock(timeZone: string, instant: number) {
  if (!clocks.has(timeZone))
    clocks.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }));
  const [date, time] = clocks.get(timeZone)!.format(instant).split(' ') as [string, string];
  return { day: Date.parse(date) / DAY, minute: minuteOf(time) };
}
