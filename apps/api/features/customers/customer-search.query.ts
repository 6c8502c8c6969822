import { z } from 'zod';
import { requireOneAddress } from '#libs/domain/access/listing.js';
import { scopeOf } from '#libs/domain/access/principal.js';
import { isSameAddress } from '#libs/domain/customer/email.js';
import { Group } from '#libs/domain/pricing/price-list.js';
import { CustomerId, text } from '#libs/domain/values.js';
import { matcherFor } from '#libs/privacy/search-terms.js';
import { Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/queries.js';
import type { Page } from '#projections/paging.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { commaList, PageQuery } from '../../platform/http/schemas.js';
import { type CustomerView, customerView, searchableText } from './customers.schemas.js';

const MAX_CHUNK = 1_000;
const MAX_SEARCHED = 10_000;

export const CustomersQuery = PageQuery.extend({
  q: text(200)
    .optional()
    .describe(
      `Words from an id, name, email or phone. A page checks about ${MAX_SEARCHED} candidates, so it may be short.`,
    ),
  email: text(254).optional().describe('Exactly this address, in any letter case. Required of a storefront.'),
  group: Group.optional(),
  ids: commaList(CustomerId, 200).optional().describe('Separated by commas.'),
  after: z.base64url('Expected the `next` of an earlier page').max(700).optional(),
});
export type CustomersQuery = z.output<typeof CustomersQuery>;

@Query()
export class SearchCustomers {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
  ) {}

  async execute({
    request,
    query: { email, q = email ?? '', ids, group, limit, after = '' },
  }: WithRequest<{ query: CustomersQuery }>): Promise<Page<CustomerView>> {
    requireOneAddress(request.caller, { email });
    const matches = matcherFor(q);
    const db = await this.readModels.current(request);
    const items: CustomerView[] = [];
    const continuingAfter = (id: string) => ({ items, next: Buffer.from(id).toString('base64url') });

    let lastId = Buffer.from(after, 'base64url').toString().replaceAll('\0', '');
    for (let searched = 0; searched < MAX_SEARCHED;) {
      const chunk = Math.max(limit + 1, Math.min(4 * searched, MAX_CHUNK));
      const suggested = q && !ids ? await this.vault.index.candidates(q, lastId, chunk) : undefined;
      const filter = { ids: suggested ?? ids, group, scope: scopeOf(request.caller) };
      const rows = suggested?.length === 0 ? [] : await customersAfter(db, filter, lastId, chunk);
      const open = await this.vault.opener(rows.map(({ details }) => details));
      for (const { id, details, groups } of rows) {
        const opened = open(details);
        const customer = customerView(id, opened, groups);
        if (opened && matches(searchableText(customer)) && (!email || isSameAddress(email, customer.email))) {
          if (items.length === limit) return continuingAfter(lastId);
          items.push(customer);
        }
        lastId = id;
      }
      if ((suggested ?? rows).length < chunk) return { items, next: null };
      lastId = suggested?.at(-1) ?? lastId;
      searched += chunk;
    }
    return continuingAfter(lastId);
  }
}
