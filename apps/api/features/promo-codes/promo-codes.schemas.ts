import { z } from 'zod';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { MAX_BATCH } from '#libs/domain/promo/batch.js';
import {
  Code,
  type PromoCode,
  PromoDefinition,
  StoredPromoCode,
  termsMakeSense,
} from '#libs/domain/promo/promo-code.js';
import { confirmedUsesOf, usesOf } from '#libs/domain/promo/uses.js';
import { Id, text } from '#libs/domain/values.js';
import { etagOf } from '../../platform/core/preconditions.js';
import { editable } from '../../platform/http/editing.js';
import { Flag, PageQuery, Timestamp } from '../../platform/http/schemas.js';

/** A form's empty field means no code, and is no guess at one. */
export const TypedCode = z
  .string()
  .max(200)
  .transform((typed) => typed.trim() || undefined);

export const PromoEdit = editable('promo code', PromoDefinition, {
  fixed: { code: 'Cannot be changed' },
  derived: ['uses', 'batchId'],
});

const { maxUses, maxUsesPerCustomer, ...batchTerms } = PromoDefinition.shape;

export const NewBatch = z
  .strictObject({
    count: z.int().min(1).max(MAX_BATCH),
    prefix: Code.max(20).optional().describe('Each code begins with this and a dash.'),
    ...batchTerms,
  })
  .superRefine(termsMakeSense);
export type NewBatch = z.output<typeof NewBatch>;

export const BatchSwitch = z.strictObject({ active: z.boolean().describe('For every code of the batch.') });
export type BatchSwitch = z.output<typeof BatchSwitch>;

export const BatchView = z.object({ batchId: z.string(), codes: z.array(z.string()) });
export type BatchView = z.output<typeof BatchView>;

export const PromoFilter = z.strictObject({
  q: text(200).optional().describe('Part of a code or of its name.'),
  batchId: Id.optional(),
  active: Flag.optional(),
});

export const PromoCodesQuery = PromoFilter.extend(PageQuery.shape);
export type PromoCodesQuery = z.output<typeof PromoCodesQuery>;

export const PromoCodeView = StoredPromoCode.extend({
  validFrom: Timestamp.optional(),
  validUntil: Timestamp.optional(),
  startsFrom: Timestamp.optional(),
  startsBefore: Timestamp.optional(),
  uses: z.object({ confirmed: z.int(), held: z.int() }).describe('In carts. Both count towards `maxUses`.'),
}).meta({ id: 'PromoCode' });
export type PromoCodeView = z.output<typeof PromoCodeView>;

export function promoCodeView(context: DecisionContext, promo: PromoCode): PromoCodeView {
  const confirmed = confirmedUsesOf(context, promo.code);
  return {
    ...z.encode(StoredPromoCode, promo),
    uses: { confirmed, held: usesOf(context, promo.code) - confirmed },
  };
}

/** The ETag leaves the uses out, or every sale would stop an edit. */
export const taggedPromoCode = (context: DecisionContext, promo: PromoCode) => ({
  view: promoCodeView(context, promo),
  etag: etagOf(promo),
});
