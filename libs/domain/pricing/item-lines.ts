/** The lines of one ticket type or add-on. What a changed booking keeps of it, keeps its price. */
import { dayAt } from '../calendar/zone.js';
import { invalid, Refusal } from '../refusal.js';
import { HOUR } from '../time.js';
import type { Line } from './lines.js';
import type { Purchase } from './purchase.js';
import { lengthForRules, sizeIn, type Unit } from './rates.js';

const MAX_LINES_PER_ITEM = 1_000;

/** What one unit costs over a part of the booking. */
export type Part = Required<Pick<Line, 'from' | 'to' | 'unitAmount'>> &
  Pick<Line, 'rate' | 'minLength' | 'tax'>;

type Bought = Part & { quantity: number };

export interface Item {
  readonly kind: 'rate' | 'add_on';
  readonly id?: string;
  readonly name: string;
  readonly levy?: boolean;
  readonly unit: Unit;
  readonly quantity: number;
  /** At today's prices. Empty if it is no longer sold in this unit or currency. */
  readonly parts: readonly Part[];
}

export interface Earlier {
  readonly purchase: Purchase;
  /** The item's own. */
  readonly lines: readonly Line[];
}

export function linesOf(item: Item, purchase: Purchase, step: number, earlier?: Earlier): Line[] {
  const { kind, id, name, levy, unit, quantity } = item;
  if (item.parts.length > MAX_LINES_PER_ITEM)
    throw invalid('endsAt', `The rate may change at most ${MAX_LINES_PER_ITEM} times in one booking`);
  if (earlier && isUnchanged(item, purchase, earlier)) return [...earlier.lines];
  const bought = earlier
    ? keepPrices(item, purchase, earlier)
    : item.parts.map((part) => ({ ...part, quantity }));
  const amounts = amountsOf(bought, unit, step);
  return bought.map(({ from, to, ...part }, index) => ({
    kind,
    amount: amounts[index]!,
    id,
    name,
    ...(levy && { levy }),
    ...part,
    ...(unit !== 'booking' && { per: unit, from, to }),
  }));
}

/** Parts of hours are rounded as a running total, so cutting a booking into more lines never changes its price. */
function amountsOf(bought: readonly Bought[], unit: Unit, step: number): number[] {
  const per = unit === 'hour' ? HOUR : 1;
  if (bought.every(({ from, to }) => (to - from) % per === 0))
    return bought.map(({ from, to, unitAmount, quantity }) => unitAmount * quantity * ((to - from) / per));
  const hour = BigInt(HOUR);
  let [exact, charged] = [0n, 0];
  return bought.map(({ from, to, unitAmount, quantity }) => {
    exact += BigInt(unitAmount) * BigInt(quantity) * BigInt(to - from);
    const steps = Number((2n * exact + hour * BigInt(step)) / (2n * hour * BigInt(step)));
    const before = charged;
    // No time is so short that it costs nothing.
    charged = exact ? step * Math.max(1, steps) : 0;
    return charged - before;
  });
}

/** Where an item's parts are counted from. A rate per booking goes by the start, and an add-on stays whatever the time. */
function originOf({ kind, unit }: Item, { time, timeZone }: Purchase) {
  if (!time || (unit === 'booking' && kind === 'add_on')) return 0;
  return unit === 'night' ? dayAt(timeZone, time.startsAt) : time.startsAt;
}

const isUnchanged = (item: Item, { time }: Purchase, { purchase, lines }: Earlier) =>
  time?.startsAt === purchase.time?.startsAt &&
  time?.endsAt === purchase.time?.endsAt &&
  lines.reduce((quantity, line) => quantity + (line.from ? 0 : line.quantity!), 0) === item.quantity;

/** Cuts the time wherever an old or a new price changes. Each piece takes its old prices first, the lowest of them first. */
function keepPrices(item: Item, purchase: Purchase, earlier: Earlier): Bought[] {
  const size = sizeIn(item.unit, purchase.time);
  const shift = originOf(item, earlier.purchase) - originOf(item, purchase);
  const old = earlier.lines
    .map(({ from = 0, to = 1, unitAmount = 0, quantity = 0, rate, minLength, tax }) => {
      return { from: from + shift, to: to + shift, unitAmount, quantity, rate, minLength, tax };
    })
    .sort((a, b) => a.unitAmount - b.unitAmount);
  const edges = [...item.parts, ...old].flatMap(({ from, to }) => [from, to]);
  const cuts = [...new Set([0, size, ...edges.filter((at) => at > 0 && at < size)])].sort((a, b) => a - b);
  const [length, oldLength] = [purchase, earlier.purchase].map(({ time }) => lengthForRules(time));

  const bought: Bought[] = [];
  for (const [index, to] of cuts.slice(1).entries()) {
    const from = cuts[index]!;
    const isHere = (part: Part) => part.from <= from && from < part.to;
    const today = item.parts.find(isHere);
    // A rate for a length goes with that length, or a week cut to one night would have the weekly rate.
    const stillApplies = ({ minLength = 0, unitAmount }: Part) =>
      (minLength <= length! || length === oldLength) &&
      !(today && (today.minLength ?? 0) > oldLength! && today.unitAmount > unitAmount);

    const here: Bought[] = [];
    let left = item.quantity;
    const take = (part: Part, quantity: number) => {
      const same = here.find((each) => samePrice(each, part));
      if (same) same.quantity += quantity;
      else if (quantity) here.push({ ...part, from, to, quantity });
      left -= quantity;
    };
    for (const part of old) if (isHere(part) && stillApplies(part)) take(part, Math.min(left, part.quantity));
    if (left && !today)
      throw new Refusal(
        'not_offered',
        `"${item.name}" is no longer sold as it was booked. The booking can keep what it has, but get no more.`,
        { itemId: item.id, itemName: item.name },
      );
    if (left) take(today!, left);

    for (const part of here) {
      const before = bought.findLast(
        (each) => each.to === from && each.quantity === part.quantity && samePrice(each, part),
      );
      if (before) before.to = to;
      else bought.push(part);
    }
  }
  return bought;
}

const samePrice = (a: Part, b: Part) =>
  a.unitAmount === b.unitAmount &&
  a.rate === b.rate &&
  a.minLength === b.minLength &&
  a.tax?.percent === b.tax?.percent &&
  a.tax?.included === b.tax?.included;
