/** The one function that prices anything: rates, then add-ons and fees, then what is taken off, then tax. */
import { allocate, fractionOf, MAX_AMOUNT, percentOf } from '../money/money.js';
import { smallestStep } from '../money/stripe-amounts.js';
import { invalid } from '../refusal.js';
import { sum } from '../values.js';
import { listedIn } from './discount.js';
import { type Earlier, type Item, linesOf } from './item-lines.js';
import { addOnItem, itemsOf, linesFor } from './items.js';
import { byTax, type Cost, costOfLines, feesOf, type Line, taxWithin, totalOfLines } from './lines.js';
import type { PriceList } from './price-list.js';
import type { Purchase } from './purchase.js';
import { type Sale, sizeIn, type Unit } from './rates.js';

/** A booking as it stands before a change. */
export interface Priced extends Purchase {
  readonly terms: { readonly price?: { readonly currency: string; readonly per: Unit } };
  readonly cost?: Cost;
}

export interface Pricing extends Sale {
  readonly before?: Priced;
  /** The total that staff have agreed, with tax. */
  readonly agreedTotal?: number;
  /** What a promo code takes off these lines. That depends on the rest of the cart. */
  readonly discount?: (listed: readonly Line[]) => Line[];
}

/** Undefined for what is free. */
export function priceOf(list: PriceList, purchase: Purchase, pricing: Pricing): Cost | undefined {
  const { before, agreedTotal } = pricing;
  const price = before?.terms.price ?? list.price;
  if (!price) {
    if (agreedTotal) throw invalid('agreedTotal', 'The offering is free. Give it a price, which may be 0');
    return undefined;
  }
  const step = smallestStep(price.currency);
  const items = itemsOf(list, purchase, pricing, price);
  const listed = items.flatMap((item) =>
    linesOf(item, purchase, step, before && earlierOf(item, list, before)),
  );
  if (totalOfLines(listed) > MAX_AMOUNT)
    throw invalid('quantity', `The total would be above ${MAX_AMOUNT} minor units`);

  const discounted = [...listed, ...(pricing.discount?.(listedIn(listed)) ?? [])];
  const taxed = [...discounted, ...addedTaxOn(discounted, step)];
  const listTotal = totalOfLines(taxed);
  const total = agreedTotal ?? listTotal + stillAgreed(before?.cost, listTotal, step);
  // A newly agreed total is all that there is to pay, so it takes the place of earlier fees too.
  const fees =
    agreedTotal === undefined ? (before?.cost?.lines.filter(({ kind }) => kind === 'fee') ?? []) : [];
  return total === listTotal
    ? costOfLines([...taxed, ...fees])
    : costOfLines([...adjustedTo(total, taxed, step), ...fees], listTotal);
}

/** What the booking had of an item. If that was free then, it has no lines, and stays free. */
function earlierOf(item: Item, list: PriceList, before: Priced): Earlier | undefined {
  const lines = linesFor(item, before.cost?.lines ?? []);
  if (lines.length) return { purchase: before, lines };
  const fee = item.kind === 'add_on' && list.addOns?.find(({ id, required }) => required && id === item.id);
  const wasFree = item.kind === 'rate' && !before.cost;
  if (!fee && !wasFree) return undefined;
  const { kind, id, name, unit } = item;
  const { quantity } = fee ? addOnItem(list, before, { ...fee, quantity: 1 }) : before;
  const span = unit !== 'booking' && { per: unit, from: 0, to: sizeIn(unit, before.time) };
  return { purchase: before, lines: [{ kind, amount: 0, id, name, quantity, unitAmount: 0, ...span }] };
}

const addedTaxOn = (lines: Line[], step: number): Line[] =>
  byTax(lines).flatMap(({ tax, lines }) =>
    tax && !tax.included
      ? { kind: 'tax', amount: percentOf(totalOfLines(lines), tax.percent, step), tax }
      : [],
  );

/** What staff agreed follows a booking through its changes. A reduction shrinks with it, and never grows. */
function stillAgreed(before: Cost | undefined, listTotal: number, step: number): number {
  if (before?.listTotal === undefined) return 0;
  const difference = before.total - feesOf(before) - before.listTotal;
  if (difference > 0 || listTotal >= before.listTotal) return difference;
  return -Math.min(listTotal, fractionOf(-difference, listTotal, before.listTotal, step));
}

/** Shares the difference over the tax rates, in proportion to what each has. Levies are the last to fall. */
function adjustedTo(total: number, taxed: Line[], step: number): Line[] {
  const groups = byTax(taxed.filter(({ levy }) => !levy));
  const levies = totalOfLines(taxed.filter(({ levy }) => levy));
  const weights = groups.map(({ lines }) => totalOfLines(lines));
  const grosses = allocate(Math.max(0, total - levies), weights, step);
  const closing = groups.map(({ tax, lines }, index) => {
    const added = tax && !tax.included ? taxWithin(grosses[index]!, tax, step) : undefined;
    const listed = sum(lines.map(({ kind, amount }) => (kind === 'tax' ? 0 : amount)));
    return { tax, added, amount: grosses[index]! - (added ?? 0) - listed };
  });
  return [
    ...taxed.filter(({ kind }) => kind !== 'tax'),
    ...closing.flatMap(({ amount, tax }): Line[] => (amount ? [{ kind: 'adjustment', amount, tax }] : [])),
    ...(total < levies ? [{ kind: 'adjustment', amount: total - levies } as const] : []),
    ...closing.flatMap(({ added, tax }): Line[] =>
      added === undefined ? [] : [{ kind: 'tax', amount: added, tax }],
    ),
  ];
}

/** Keeps an amount that the customer has already paid, with the tax that was in it. */
export function withFee({ lines, listTotal }: Cost, amount: number): Cost {
  const rate = lines[0]?.tax;
  const tax = rate && { ...rate, included: true };
  return costOfLines([...lines, { kind: 'fee', amount, tax }], listTotal);
}
