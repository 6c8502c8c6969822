/** A price is a list of lines. They are stored on the booking, and everything else reads them. */
import { z } from 'zod';
import { fractionOf, MILLION, perMillion } from '../money/money.js';
import { sum } from '../values.js';

export const StoredTax = z.object({ percent: z.number(), included: z.boolean() });
type Tax = z.output<typeof StoredTax>;

export const LINE_KINDS = ['rate', 'add_on', 'discount', 'adjustment', 'fee', 'tax'] as const;

const Line = z.object({
  kind: z.enum(LINE_KINDS),
  amount: z.int().describe('Negative for a discount.'),
  tax: StoredTax.optional(),
  id: z.string().optional().describe('The ticket type, the add-on or the promo code.'),
  name: z.string().optional(),
  rate: z.string().optional().describe('The name of the rule that priced it.'),
  levy: z.boolean().optional().describe('A compulsory fee without tax, which no discount lowers.'),
  quantity: z.int().optional(),
  unitAmount: z.int().optional(),
  per: z.enum(['hour', 'night']).optional(),
  from: z.int().optional().describe("Milliseconds or nights from the booking's start."),
  to: z.int().optional(),
  minLength: z
    .int()
    .optional()
    .describe('The nights or minutes that the booking must last to have this rate.'),
});
export type Line = z.output<typeof Line>;

export const StoredCost = z.object({
  total: z.int(),
  tax: z.int(),
  lines: z.array(Line).optional().describe('They sum to the total. Absent in format 1.'),
  listTotal: z
    .int()
    .optional()
    .describe('What it would cost without fees, had staff not agreed another total.'),
});

export type Cost = z.output<typeof StoredCost> & { lines: Line[] };

export const totalOfLines = (lines: readonly Line[]) => sum(lines.map(({ amount }) => amount));

export const taxWithin = (gross: number, { percent }: Tax, step = 1) =>
  fractionOf(gross, perMillion(percent), MILLION + perMillion(percent), step);

const sameTax = (a?: Tax, b?: Tax) => a?.percent === b?.percent && a?.included === b?.included;

export function byTax(lines: readonly Line[]): { tax?: Tax; lines: Line[] }[] {
  const groups: { tax?: Tax; lines: Line[] }[] = [];
  for (const line of lines) {
    const group = groups.find(({ tax }) => sameTax(tax, line.tax));
    if (group) group.lines.push(line);
    else groups.push({ tax: line.tax, lines: [line] });
  }
  return groups;
}

export interface TaxTotal {
  readonly percent: number;
  net: number;
  tax: number;
}

/**
 * The net amount and the tax at each rate, for one booking's lines or a whole cart's. Included tax is
 * worked out once for a rate, so five tickets bear the same tax in one line or in five.
 */
export function taxesOf(lines: readonly Line[]): TaxTotal[] {
  const totals: TaxTotal[] = [];
  for (const { tax: rate, lines: own } of byTax(lines)) {
    const gross = totalOfLines(own);
    const tax = rate?.included
      ? taxWithin(gross, rate)
      : totalOfLines(own.filter(({ kind }) => kind === 'tax'));
    const percent = rate?.percent ?? 0;
    const total = totals.find((each) => each.percent === percent);
    if (total) Object.assign(total, { net: total.net + gross - tax, tax: total.tax + tax });
    else totals.push({ percent, net: gross - tax, tax });
  }
  return totals;
}

export const taxOfLines = (lines: readonly Line[]) => sum(taxesOf(lines).map(({ tax }) => tax));

export const costOfLines = (lines: Line[], listTotal?: number): Cost => ({
  total: totalOfLines(lines),
  tax: taxOfLines(lines),
  lines,
  listTotal,
});

/** What the cancellation policy has kept of the parts that a customer gave up. */
export const feesOf = (cost?: Cost) => totalOfLines(cost?.lines.filter(({ kind }) => kind === 'fee') ?? []);
