import type { Cost, Line } from './lines.js';
import type { PriceList } from './price-list.js';
import type { Purchase } from './purchase.js';
import { sizeIn } from './rates.js';

/**
 * Lines for a cost that log format 1 stored without them. It had one rate and one tax, and add-ons were per
 * booking. An event of a later change does not say what they were, so this needs the booking, not the event.
 */
export function withLines(
  { total, tax: taxAmount }: Omit<Cost, 'lines'>,
  { price, tax }: Pick<PriceList, 'price' | 'tax'>,
  { time, quantity, addOns = [] }: Purchase,
): Cost {
  const { amount: unitAmount, per } = price!;
  const others = addOns.map(({ id, name, quantity, amount }): Line => {
    return { kind: 'add_on', amount: amount * quantity, id, name, quantity, unitAmount: amount, tax };
  });
  if (tax && !tax.included) others.push({ kind: 'tax', amount: taxAmount, tax });
  const amount = others.reduce((rest, line) => rest - line.amount, total);
  const span = per !== 'booking' && { per, from: 0, to: sizeIn(per, time) };
  return {
    total,
    tax: taxAmount,
    lines: [{ kind: 'rate', amount, quantity, unitAmount, tax, ...span }, ...others],
  };
}
