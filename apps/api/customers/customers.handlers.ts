import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Customer, eraseCustomer, KeyErased, saveCustomer } from '#libs/domain/customer/customer.js';
import { notFound } from '#libs/domain/refusal.js';
import { erasuresIn } from '#libs/privacy/erasures.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/queries.js';
import { Background } from '../core/background.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import {
  type CustomerDetails,
  customerView,
  type CustomerView,
  searchableText,
} from './customers.schemas.js';

export class SaveCustomer extends Command<{ created: boolean; view: CustomerView }> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly details: CustomerDetails,
  ) {
    super();
  }
}

@CommandHandler(SaveCustomer)
export class SaveCustomerHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  execute(command: SaveCustomer): Promise<{ created: boolean; view: CustomerView }> {
    return this.save(command).catch(async (error: unknown) => {
      if (!(error instanceof KeyErased)) throw error;
      await this.vault.destroy(error.keyId);
      return this.execute(command);
    });
  }

  private async save({ call, id, details }: SaveCustomer) {
    const plain = JSON.stringify(details);
    const sealed = await this.vault.seal(id, plain, searchableText(customerView(id, plain)));
    const saved = await this.decider.commit(call, (ledger) => ({
      ...saveCustomer(ledger, id, sealed),
      sealed,
    }));
    return { created: saved.created, view: customerView(id, await this.vault.open(saved.sealed)) };
  }
}

export class EraseCustomer extends Command<void> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(EraseCustomer)
export class EraseCustomerHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    background: Background,
  ) {
    // The request destroys the key itself. The reaction does so if the process dies in between.
    background.react<{ keyId: string }>({
      name: 'destroy-key',
      concurrency: 1,
      jobsFor: (events) => erasuresIn(events).map(({ keyId }) => ({ payload: { keyId } })),
      run: ({ keyId }) => vault.destroy(keyId),
    });
  }

  async execute({ call, id }: EraseCustomer) {
    const current = await this.vault.keyIdOf(id);
    const keyId = await this.decider.commit(call, (ledger) => {
      // After a restore without keys only the log knows theirs, which `keys import` must not bring back.
      const { details } = ledger.read(Customer, id);
      if (details) eraseCustomer(ledger, id, keyIdIn(details));
      if (current) eraseCustomer(ledger, id, current);
      return current;
    });
    if (keyId) await this.vault.destroy(keyId);
  }
}

export class GetCustomer extends Query<CustomerView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetCustomer)
export class GetCustomerHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ call, id }: GetCustomer) {
    const { details } = await this.decider.read((ledger) => ledger.read(Customer, id));
    const opened = (await this.mayKnow(call, id)) && (await this.vault.open(details));
    if (!opened) throw notFound('customer', id);
    return customerView(id, opened);
  }

  /** An owner knows only those who have booked with them. */
  private async mayKnow(call: Call, customerId: string) {
    const { ownerId } = call.caller;
    if (!ownerId) return true;
    const db = await this.readModels.current(call);
    return (await customersAfter(db, { ids: [customerId], ownerId }, '', 1)).length > 0;
  }
}
