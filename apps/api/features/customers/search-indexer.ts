import { Injectable } from '@nestjs/common';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/queries.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { customerView, searchableText } from './customers.schemas.js';

const PAGE = 500;

/** Saving a customer indexes them. This is for those whose keys were restored from a backup. */
@Injectable()
export class SearchIndexer {
  constructor(
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
    background: Background,
  ) {
    background.repeat('search index', 10_000, this.index);
  }

  private readonly index: PeriodicTask = async ({ stopping }) => {
    for (let ids; !stopping() && (ids = await this.vault.index.unindexed(PAGE)).length;) {
      const rows = await customersAfter(await this.readModels.upToDate(), { ids }, '', PAGE);
      const encrypted = new Map(rows.map(({ id, details }) => [id, details]));
      const open = await this.vault.opener([...encrypted.values()]);
      const entryOf = (customerId: string) => {
        const opened = open(encrypted.get(customerId));
        if (!opened) return { customerId, text: '' };
        return {
          customerId,
          keyId: keyIdIn(encrypted.get(customerId)!),
          text: searchableText(customerView(customerId, opened)),
        };
      };
      await this.vault.index.add(ids.map(entryOf));
    }
  };
}
