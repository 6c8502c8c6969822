import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Customer, eraseCustomer, KeyErased, saveCustomer } from '#libs/domain/customer/customer.js';
import { addressChange } from '#libs/domain/mail/email.js';
import { notFound } from '#libs/domain/refusal.js';
import { voidForErasure } from '#libs/domain/waitlist/erasure.js';
import { erasuresIn } from '#libs/privacy/erasures.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/queries.js';
import { entriesOf } from '#projections/waitlist/of-customer.js';
import { Background } from '../core/background.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { etagOf } from '../core/preconditions.js';
import { ReadModels } from '../core/read-models.js';
import type { Edit, Saved, Tagged } from '../http/editing.js';
import {
  type CustomerDetails,
  customerView,
  type CustomerView,
  searchableText,
} from './customers.schemas.js';

export class SaveCustomer extends Command<Saved<CustomerView>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly edit: Edit<CustomerDetails>,
  ) {
    super();
  }
}

/** Another save or an erasure came between reading the details and writing them. */
class DetailsChanged extends Error {}

/** A decision cannot decrypt, so the edit is made outside it, and kept only if it began from the details that are still there. */
@CommandHandler(SaveCustomer)
export class SaveCustomerHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  execute(command: SaveCustomer): Promise<Saved<CustomerView>> {
    return this.save(command).catch(async (error: unknown) => {
      if (error instanceof KeyErased) await this.vault.destroy(error.keyId);
      else if (!(error instanceof DetailsChanged)) throw error;
      return this.execute(command);
    });
  }

  private async save(command: SaveCustomer) {
    const { call, id } = command;
    const before = await this.decider.prepare(call, (ledger) => ledger.read(Customer, id));
    const edited = before && (await this.sealEdited(command, before.details));
    const saved = await this.decider.commit(call, (ledger) => {
      if (!edited || ledger.read(Customer, id).details !== before.details) throw new DetailsChanged();
      const addedBy = before.details ? undefined : call.caller.ownerId;
      return { ...saveCustomer(ledger, id, { ...edited, addedBy }), id, sealed: edited.details };
    });
    // A repeat is answered with the first request's customer, whose id the service may have chosen.
    const { id: savedId = id, created, sealed } = saved;
    return { created, view: customerView(savedId, await this.vault.open(sealed)), etag: etagOf(sealed) };
  }

  private async sealEdited({ call, id, edit }: SaveCustomer, sealed: string | undefined) {
    const opened = await this.vault.open(sealed);
    const current = opened ? { view: customerView(id, opened), etag: etagOf(sealed!) } : undefined;
    const plain = JSON.stringify(edit(call, current));
    const view = customerView(id, plain);
    const details = await this.vault.seal(id, plain, searchableText(view));
    return { details, address: addressChange(current?.view.email, view.email) };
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
    private readonly readModels: ReadModels,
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
    const entries = await entriesOf(await this.readModels.current(call), id);
    const keyId = await this.decider.commit(call, (ledger) => {
      // After a restore without keys only the log knows theirs, which `keys import` must not bring back.
      const { details } = ledger.read(Customer, id);
      if (details) eraseCustomer(ledger, id, keyIdIn(details));
      if (current) eraseCustomer(ledger, id, current);
      for (const entry of entries) voidForErasure(ledger, entry.id);
      return current;
    });
    if (keyId) await this.vault.destroy(keyId);
  }
}

export class GetCustomer extends Query<Tagged<CustomerView>> {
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
    return { view: customerView(id, opened), etag: etagOf(details!) };
  }

  /** An owner knows only those who have booked with them, and those whom they entered. */
  private async mayKnow(call: Call, customerId: string) {
    const { ownerId } = call.caller;
    if (!ownerId) return true;
    const db = await this.readModels.current(call);
    return (await customersAfter(db, { ids: [customerId], ownerId }, '', 1)).length > 0;
  }
}
