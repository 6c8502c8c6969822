import { sql } from 'kysely';
import { normalCode, type PromoCode } from '#libs/domain/promo/promo-code.js';
import { invalid } from '#libs/domain/refusal.js';
import type { Page, PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export interface PromoFilter {
  readonly q?: string;
  readonly batchId?: string;
  readonly active?: boolean;
}

/** Codes that were made on their own come first, so that a batch of a thousand does not bury them. */
export async function listPromoCodes(
  db: ReadDb,
  { q, batchId, active }: PromoFilter,
  { limit, after }: PageRequest,
): Promise<Page<PromoCode>> {
  let query = db.selectFrom('promo_codes').select(['id', 'batch_id', 'state']);
  if (q) query = query.where(sql<boolean>`strpos(words, ${normalCode(q)}) > 0`);
  if (batchId) query = query.where('batch_id', '=', batchId);
  if (active !== undefined) query = query.where('active', '=', active);
  if (after !== undefined) {
    const [, batch, code] = /^(\w*)\.([\p{L}\p{N}_-]+)$/u.exec(after) ?? [];
    if (!code) throw invalid('after', 'Expected the `next` of an earlier page');
    query = query.where(sql<boolean>`(batch_id, id) > (${batch}, ${code})`);
  }
  const rows = await query
    .orderBy('batch_id')
    .orderBy('id')
    .limit(limit + 1)
    .execute();
  const last = rows[limit - 1];
  return {
    items: rows.slice(0, limit).map(({ state }) => state),
    next: rows.length > limit ? `${last!.batch_id}.${last!.id}` : null,
  };
}
