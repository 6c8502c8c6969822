/** Many single-use codes with the same terms, such as one for each reader of a newsletter. */
import type { DecisionContext } from '../decision-context.js';
import { definePromoCode, PromoCode, type PromoDefinition } from './promo-code.js';

export const MAX_BATCH = 1_000;

/** Switches each of a batch's codes off, or on. */
export function switchCodes(context: DecisionContext, codes: readonly string[], active: boolean) {
  for (const promo of context.readAll(PromoCode, codes)) {
    if (promo && promo.active !== active)
      context.record(PromoCode, promo.code, { type: 'PromoCodeDefined', data: { ...promo, active } });
  }
}

export function makeBatch(
  context: DecisionContext,
  { batchId, count, terms }: { batchId: string; count: number; terms: PromoDefinition },
  newCode: () => string,
) {
  const codes: string[] = [];
  while (codes.length < count) {
    const code = newCode();
    // The append expects the stream to be empty, so a code that exists is never replaced.
    if (context.readNew(PromoCode, code)) continue;
    definePromoCode(context, code, { ...terms, maxUses: 1 }, batchId);
    codes.push(code);
  }
  return { batchId, codes: codes.sort() };
}
