import { z } from 'zod';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Amount, Currency, Percent } from '../money/money.js';
import { Offering } from '../offering/offering.js';
import { Promo } from '../pricing/discount.js';
import { invalid, Refusal } from '../refusal.js';
import { GivenInstant, Instant } from '../time.js';
import { type EventOf, Id, nameText, Quantity } from '../values.js';
import { usesOf } from './uses.js';

/** Letter case, and spaces around it, do not count. */
export const normalCode = (typed: string) => typed.trim().toUpperCase().normalize();

const CODE = /^[\p{L}\p{N}_-]{1,64}$/u;

export const Code = z.string().overwrite(normalCode).regex(CODE, 'Use 1 to 64 letters, digits, "-" or "_"');

const GivenMoney = z.strictObject({ amount: Amount.min(1), currency: Currency });

const Terms = z.strictObject({
  name: nameText(200).optional().describe('For staff, such as the campaign. Codes made together share it.'),
  percentOff: Percent.gt(0).optional(),
  amountOff: GivenMoney.optional().describe('For the whole cart, before any tax that is added.'),
  maxUses: Quantity.optional().describe('One use covers one cart.'),
  maxUsesPerCustomer: Quantity.optional(),
  offeringIds: z.array(Id).min(1).max(200).optional().describe('Absent: every offering.'),
  minTotal: GivenMoney.optional().describe("What the cart's bookings of those offerings must come to."),
  maxQuantity: Quantity.optional().describe(
    "It applies only to so many of the cart's tickets, the cheapest.",
  ),
  validFrom: GivenInstant.optional().describe('It can be used from this instant on.'),
  validUntil: GivenInstant.optional().describe('It can be used before this instant.'),
  startsFrom: GivenInstant.optional().describe('For bookings that start from this instant on.'),
  startsBefore: GivenInstant.optional().describe('For bookings that start before this instant.'),
  active: z.boolean().default(true),
});

export function termsMakeSense(code: z.output<typeof Terms>, context: z.RefinementCtx) {
  const refuse = (message: string, ...path: string[]) => context.addIssue({ code: 'custom', path, message });
  const { percentOff, amountOff, minTotal } = code;
  if (!percentOff === !amountOff) refuse('Give percentOff or amountOff, and not both', 'percentOff');
  if (amountOff && minTotal && amountOff.currency !== minTotal.currency)
    refuse(`Must be ${amountOff.currency}, as in amountOff`, 'minTotal', 'currency');
  if ((code.validUntil ?? Infinity) <= (code.validFrom ?? -1))
    refuse('Must be after validFrom', 'validUntil');
  if ((code.startsBefore ?? Infinity) <= (code.startsFrom ?? -1))
    refuse('Must be after startsFrom', 'startsBefore');
}

export const PromoDefinition = Terms.superRefine(termsMakeSense);
export type PromoDefinition = z.output<typeof PromoDefinition>;

export const StoredPromoCode = Promo.extend({
  name: z.string().optional(),
  batchId: z.string().optional().describe('Shared by codes that were made together.'),
  maxUses: z.int().optional(),
  maxUsesPerCustomer: z.int().optional(),
  offeringIds: z.array(z.string()).optional(),
  validFrom: Instant.optional(),
  validUntil: Instant.optional(),
  active: z.boolean(),
});

export const PROMO_EVENTS = {
  PromoCodeDefined: StoredPromoCode.describe('A promo code was created or replaced.'),
};

export type PromoCode = z.output<typeof StoredPromoCode>;

export const PromoCode: StreamType<PromoCode | null, EventOf<typeof PROMO_EVENTS>> = {
  category: 'promo',
  initial: null,
  evolve: (_, { data }) => data,
};

export const hasEnded = ({ active, validUntil = Infinity }: PromoCode, now: number) =>
  !active || validUntil <= now;

export function findPromoCode(context: DecisionContext, typed: string): PromoCode | null {
  const code = normalCode(typed);
  return CODE.test(code) ? context.read(PromoCode, code) : null;
}

export function definePromoCode(
  context: DecisionContext,
  code: string,
  definition: PromoDefinition,
  batchId?: string,
) {
  const { maxUses, offeringIds = [], amountOff, minTotal } = definition;
  const currency = (amountOff ?? minTotal)?.currency;
  offeringIds
    .map((id) => context.read(Offering, id))
    .forEach((offering, index) => {
      const field = `offeringIds.${index}`;
      if (!offering) throw invalid(field, `There is no offering "${offeringIds[index]}"`);
      if (currency && offering.price && offering.price.currency !== currency)
        throw invalid(field, `"${offering.name}" is sold in ${offering.price.currency}, not ${currency}`);
    });

  const before = context.read(PromoCode, code);
  const uses = before && maxUses ? usesOf(context, code) : 0;
  if (maxUses && uses > maxUses)
    throw new Refusal('capacity_in_use', `The code already has ${uses} uses. Switch it off to stop more.`, {
      uses,
    });
  const data = { code, ...definition, batchId: batchId ?? before?.batchId };
  const spelled = (each: PromoCode) => JSON.stringify(z.encode(StoredPromoCode, each));
  if (!before || spelled(before) !== spelled(data))
    context.record(PromoCode, code, { type: 'PromoCodeDefined', data });
  return { created: !before };
}
