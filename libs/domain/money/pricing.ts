import { z } from 'zod';
import { invalid } from '../refusal.js';
import { HOUR } from '../time.js';
import { firstRepeated, Id, Quantity, sum, nameText } from '../values.js';
import {
  Amount,
  Currency,
  fractionOf,
  MAX_AMOUNT,
  MILLION,
  Percent,
  percentOf,
  perMillion,
} from './money.js';
import { smallestStep } from './stripe-amounts.js';

export const Price = z.strictObject({
  amount: Amount,
  currency: Currency,
  per: z.enum(['booking', 'hour', 'night']).default('booking'),
});

export const Tax = z.strictObject({
  percent: Percent,
  included: z.boolean().describe('Whether prices already contain it. If not, it is added.'),
});

export const AddOn = z.strictObject({
  id: Id,
  name: nameText(200),
  amount: Amount.describe("In the price's currency, for each one."),
  maxQuantity: Quantity.default(1),
  editableAfterStart: z.boolean().default(false),
});
export type AddOn = z.output<typeof AddOn>;

export const AddOnChoices = z
  .array(z.strictObject({ id: Id, quantity: Quantity.default(1) }))
  .max(50)
  .refine((all) => firstRepeated(all.map(({ id }) => id)) === undefined, 'An add-on is listed twice');
export type AddOnChoices = z.output<typeof AddOnChoices>;

export type ChosenAddOn = AddOn & { readonly quantity: number };

export function chooseAddOns(onOffer: readonly AddOn[], choices: AddOnChoices): ChosenAddOn[] {
  return choices.map(({ id, quantity }, index) => {
    const addOn = onOffer.find((each) => each.id === id);
    if (!addOn) throw invalid(`addOns.${index}.id`, `The offering has no add-on "${id}"`);
    if (quantity > addOn.maxQuantity)
      throw invalid(`addOns.${index}.quantity`, `At most ${addOn.maxQuantity}`);
    return { ...addOn, quantity };
  });
}

/** What a booking costs, and how much of that is tax. */
export const Cost = z.object({ total: z.int(), tax: z.int() });
export type Cost = z.output<typeof Cost>;

export interface Purchase {
  readonly terms: { readonly price?: z.output<typeof Price>; readonly tax?: z.output<typeof Tax> };
  readonly time: { readonly startsAt: number; readonly endsAt: number; readonly nights?: number } | null;
  readonly quantity: number;
  readonly addOns?: readonly ChosenAddOn[];
}

/** Tax is worked out once on the whole, so that rounding never makes 3 × 15.00 anything but 45.00. */
export function costOf({ terms: { price, tax }, time, quantity, addOns = [] }: Purchase): Cost | undefined {
  if (!price) return undefined;
  const step = smallestStep(price.currency);
  const base =
    price.per === 'hour' && time
      ? fractionOf(price.amount * quantity, time.endsAt - time.startsAt, HOUR, step)
      : price.amount * quantity * (price.per === 'night' ? (time?.nights ?? 1) : 1);
  const listed = base + sum(addOns.map((addOn) => addOn.amount * addOn.quantity));
  if (listed > MAX_AMOUNT) throw invalid('quantity', `The total would be above ${MAX_AMOUNT} minor units`);

  if (!tax) return { total: listed, tax: 0 };
  const rate = perMillion(tax.percent);
  if (tax.included) return { total: listed, tax: fractionOf(listed, rate, MILLION + rate) };
  const added = percentOf(listed, tax.percent, step);
  return { total: listed + added, tax: added };
}
