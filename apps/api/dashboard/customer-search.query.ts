import { Query, QueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { CustomerId, text } from '#libs/domain/values.js';
import { Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/customers.js';
import type { Page } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { ReadModels } from '../core/read-models.js';
import { customerView, type CustomerView } from '../customers/customers.schemas.js';
import { commaList, PageQuery } from '../http/schemas.js';

const CHUNK = 500;
const MAX_SEARCHED = 100_000;

export const CustomersQuery = PageQuery.extend({
  q: text(200)
    .optional()
    .describe(
      `Words from an id, name, email or phone. A page looks at ${MAX_SEARCHED} customers, so it may be short.`,
    ),
  ids: commaList(CustomerId, 200).optional().describe('Separated by commas.'),
  after: z.base64url('Expected the `next` of an earlier page').max(700).optional(),
});
export type CustomersQuery = z.output<typeof CustomersQuery>;

/** Without letter case, accents, or the punctuation that people put in phone numbers. */
const plain = (words: string) =>
  words
    .normalize('NFKD')
    .replace(/[\p{Mark}()+-]|(?<=\d)[\s./](?=\d)/gu, '')
    .toLowerCase();

export class SearchCustomers extends Query<Page<CustomerView>> {
  constructor(
    readonly call: Call,
    readonly query: CustomersQuery,
  ) {
    super();
  }
}

/** It decrypts as it goes. An index of names would be a copy that destroying a key does not erase. */
@QueryHandler(SearchCustomers)
export class SearchCustomersHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
  ) {}

  async execute({ call, query: { q = '', ids, limit, after = '' } }: SearchCustomers) {
    const db = await this.readModels.current(call);
    const words = plain(q).split(/\s+/);
    const items: CustomerView[] = [];
    const chunk = q ? CHUNK : limit + 1;
    const continuingAfter = (id: string) => ({ items, next: Buffer.from(id).toString('base64url') });

    let lastId = Buffer.from(after, 'base64url').toString().replaceAll('\0', '');
    for (let searched = 0; searched < MAX_SEARCHED; searched += chunk) {
      const rows = await customersAfter(db, { ids, ownerId: call.caller.ownerId }, lastId, chunk);
      const open = await this.vault.opener(rows.map(({ details }) => details));
      for (const { id, details } of rows) {
        const opened = open(details);
        const customer = customerView(id, opened);
        const searchable = plain(Object.values(customer).join('|'));
        if (opened && words.every((word) => searchable.includes(word))) {
          if (items.length === limit) return continuingAfter(lastId);
          items.push(customer);
        }
        lastId = id;
      }
      if (rows.length < chunk) return { items, next: null };
    }
    return continuingAfter(lastId);
  }
}
