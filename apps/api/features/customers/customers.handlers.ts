import { scopeOf } from '#libs/domain/access/principal.js';
import { isLimited, ownerOf } from '#libs/domain/access/scope.js';
import {
  Customer,
  eraseCustomer,
  KeyErased,
  requireMayChangeAddress,
  saveCustomer,
  setGroups,
} from '#libs/domain/customer/customer.js';
import { addressChange } from '#libs/domain/customer/email.js';
import { voidForErasure } from '#libs/domain/queueing/erasure.js';
import { notFound } from '#libs/domain/refusal.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import { customersAfter } from '#projections/customers/queries.js';
import { entriesOf } from '#projections/waitlist/of-customer.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { etagOf } from '../../platform/core/preconditions.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import type { Edit, Saved, Tagged } from '../../platform/http/editing.js';
import { type CustomerFields, type CustomerView, customerView, searchableText } from './customers.schemas.js';

/** Another save or an erasure came between reading the details and writing them. */
class DetailsChanged extends Error {}

const tagged = (id: string, opened: string | null, { details, groups = [] }: Customer) => ({
  view: customerView(id, opened, groups),
  etag: etagOf([details, ...groups].join()),
});

/** An owner or a limited desk knows only those who have booked with them, and those whom they entered. */
async function mayKnow(readModels: ReadModels, request: RequestContext, customerId: string) {
  const scope = scopeOf(request.caller);
  if (!isLimited(scope)) return true;
  const db = await readModels.current(request);
  return (await customersAfter(db, { ids: [customerId], scope }, '', 1)).length > 0;
}

/** `isNew`: the service has just chosen the id. Any other may be that of someone whom the caller must not know. */
type CustomerEdit = WithRequest<{ id: string; edit: Edit<CustomerFields>; isNew?: boolean }>;

/** A decision cannot decrypt, so the edit is made outside it, and kept only if it began from the details that are still there. */
@Command()
export class SaveCustomer {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
  ) {}

  async execute(command: CustomerEdit): Promise<Saved<CustomerView>> {
    const { request, id, isNew } = command;
    if (!isNew && !(await mayKnow(this.readModels, request, id))) throw notFound('customer', id);
    return this.save(command).catch(async (error: unknown) => {
      if (error instanceof KeyErased) await this.vault.destroy(error.keyId);
      else if (!(error instanceof DetailsChanged)) throw error;
      return this.execute(command);
    });
  }

  private async save(command: CustomerEdit) {
    const { request, id } = command;
    const before = await this.runner.prepare(request, (context) => context.read(Customer, id));
    const edited = before && (await this.encryptEdited(command, before));
    const saved = await this.runner.commit(request, (context) => {
      const { details, groups } = context.read(Customer, id);
      if (!edited || details !== before.details || String(groups) !== String(before.groups))
        throw new DetailsChanged();
      const { caller } = request;
      const added = !before.details && {
        addedBy: ownerOf(scopeOf(caller)),
        addedFor: caller.resourceIds?.slice(),
      };
      const { groups: wanted, ...data } = edited;
      if (data.address) requireMayChangeAddress(caller, before);
      const { created } = saveCustomer(context, id, { ...data, ...added });
      if (wanted) setGroups(context, caller, id, wanted);
      return { created, id, encrypted: data.details, groups: context.read(Customer, id).groups };
    });
    // A repeat is answered with the first request's customer, whose id the service may have chosen.
    const { id: savedId = id, created, encrypted, groups } = saved;
    return { created, ...tagged(savedId, await this.vault.open(encrypted), { details: encrypted, groups }) };
  }

  private async encryptEdited({ request, id, edit }: CustomerEdit, before: Customer) {
    const { details: encrypted } = before;
    const opened = await this.vault.open(encrypted);
    const current = opened ? tagged(id, opened, before) : undefined;
    const { groups, ...personal } = edit(request, current);
    const plain = JSON.stringify(personal);
    const view = customerView(id, plain);
    const details = current
      ? await this.vault.encryptAgain(encrypted!, plain, searchableText(view))
      : await this.vault.encrypt(id, plain, searchableText(view));
    if (!details) throw new DetailsChanged();
    return { details, groups, address: addressChange(current?.view.email, view.email) };
  }
}

@Command()
export class EraseCustomer {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<void> {
    const current = await this.vault.keyIdOf(id);
    const entries = await entriesOf(await this.readModels.current(request), id);
    const keyId = await this.runner.commit(request, (context) => {
      // After a restore without keys, the vault lacks the key that the log names. Erase that too, or `keys import`
      // would bring it back.
      const { details } = context.read(Customer, id);
      if (details) eraseCustomer(context, id, keyIdIn(details));
      if (current) eraseCustomer(context, id, current);
      for (const entry of entries) voidForErasure(context, entry.id);
      return current;
    });
    if (keyId) await this.vault.destroy(keyId);
  }
}

@Query()
export class GetCustomer {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<Tagged<CustomerView>> {
    const customer = await this.runner.read((context) => context.read(Customer, id));
    const opened = (await mayKnow(this.readModels, request, id)) && (await this.vault.open(customer.details));
    if (!opened) throw notFound('customer', id);
    return tagged(id, opened, customer);
  }
}
