/** What a promo code takes off each booking of a cart. */
import { z } from 'zod';
import { allocate, fractionOf, percentOf } from '../money/money.js';
import { Instant } from '../time.js';
import { sum } from '../values.js';
import { byTax, type Line, totalOfLines } from './lines.js';

/** The part of a promo code that is copied into a booking, so that later edits leave the booking alone. */
export const Promo = z.object({
  code: z.string(),
  percentOff: z.number().optional(),
  amountOff: z.object({ amount: z.int(), currency: z.string() }).optional(),
  minTotal: z.object({ amount: z.int(), currency: z.string() }).optional(),
  maxQuantity: z.int().optional(),
  startsFrom: Instant.optional(),
  startsBefore: Instant.optional(),
});
export type Promo = z.output<typeof Promo>;

/** What a code can lower, and what counts towards its least total. */
export const listedIn = (lines: readonly Line[]) =>
  lines.filter(({ kind, levy }) => kind === 'rate' || (kind === 'add_on' && !levy));

export const discountIn = (lines: readonly Line[]) =>
  sum(lines.map(({ kind, amount }) => (kind === 'discount' ? -amount : 0)));

export const isForStart = ({ startsFrom = -Infinity, startsBefore = Infinity }: Promo, startsAt?: number) =>
  startsAt === undefined || (startsFrom <= startsAt && startsAt < startsBefore);

/** One booking of a cart, before any discount. */
export interface Candidate {
  readonly listed: readonly Line[];
}

export const meetsMinimum = ({ minTotal }: Promo, candidates: readonly Candidate[]) =>
  !minTotal || sum(candidates.map(({ listed }) => totalOfLines(listed))) >= minTotal.amount;

/** Whether a booking's discount depends on the others in its cart, apart from a least total. */
export const isShared = ({ amountOff, maxQuantity }: Promo) => Boolean(amountOff ?? maxQuantity);

export function discountsOf(promo: Promo, candidates: readonly Candidate[], step: number): number[] {
  const { percentOff, amountOff, maxQuantity } = promo;
  const bases = maxQuantity
    ? cheapestTickets(candidates, maxQuantity, step)
    : candidates.map(({ listed }) => totalOfLines(listed));
  return amountOff
    ? allocate(Math.min(amountOff.amount, sum(bases)), bases, step)
    : bases.map((base) => percentOf(base, percentOff!, step));
}

/** For each booking, what those of the cart's cheapest tickets that are in it cost. Free tickets are passed over. */
function cheapestTickets(candidates: readonly Candidate[], count: number, step: number): number[] {
  const kinds = candidates.flatMap(({ listed }, index) => {
    const rates = listed.filter(({ kind }) => kind === 'rate');
    return [...new Set(rates.map(({ id }) => id))].map((id) => {
      const own = rates.filter((line) => line.id === id);
      return {
        index,
        amount: totalOfLines(own),
        quantity: sum(own.map((line) => (line.from ? 0 : line.quantity!))),
      };
    });
  });
  const bases = candidates.map(() => 0);
  const paid = kinds
    .filter(({ amount }) => amount)
    .sort((a, b) => a.amount / a.quantity - b.amount / b.quantity);
  for (const { index, amount, quantity } of paid) {
    const taken = Math.min(count, quantity);
    bases[index]! += fractionOf(amount, taken, quantity, step);
    count -= taken;
  }
  return bases;
}

/** Shares a booking's discount over its tax rates. One that is for tickets alone leaves the add-ons out. */
export function discountLines(promo: Promo, amount: number, listed: readonly Line[], step: number): Line[] {
  const groups = byTax(listed.filter(({ kind }) => !promo.maxQuantity || kind === 'rate'));
  const weights = groups.map(({ lines }) => totalOfLines(lines));
  return allocate(Math.min(amount, sum(weights)), weights, step).flatMap((share, index): Line[] =>
    share ? [{ kind: 'discount', amount: -share, id: promo.code, tax: groups[index]!.tax }] : [],
  );
}
