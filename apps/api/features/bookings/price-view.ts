import { z } from 'zod';
import { Money } from '#libs/domain/money/money.js';
import { type Cost, taxesOf } from '#libs/domain/pricing/lines.js';
import { TicketChoices } from '#libs/domain/pricing/purchase.js';
import { ShownLine, shownLines } from '#libs/domain/pricing/shown-lines.js';
import { Quantity } from '#libs/domain/values.js';

export const Party = z.strictObject({
  quantity: Quantity.optional().describe('Absent: what the tickets add up to, or 1.'),
  tickets: TicketChoices.optional().describe("Absent: all are of the offering's first ticket type."),
  guests: Quantity.optional().describe('How many people come, for fees per person. Absent: the quantity.'),
});

export const Taxes = z
  .array(z.object({ percent: z.number(), net: z.int(), tax: z.int() }).meta({ id: 'TaxTotal' }))
  .describe('The total, divided by tax rate. What bears no tax is at 0%.');

export const PriceView = z.object({
  total: Money.nullable().describe('With add-ons and tax. Null when free.'),
  tax: Money.nullable().describe('The part of the total that is tax. Null when free.'),
  lines: z.array(ShownLine),
  taxes: Taxes,
});

export const priceView = (cost?: Cost, currency?: string): z.output<typeof PriceView> =>
  cost && currency
    ? {
        total: { amount: cost.total, currency },
        tax: { amount: cost.tax, currency },
        lines: shownLines(cost.lines),
        taxes: taxesOf(cost.lines),
      }
    : { total: null, tax: null, lines: [], taxes: [] };
