import type { DecisionContext } from '#libs/domain/decision-context.js';
import { encryptedDetailsOf, personOf, removeContact, saveContact } from '#libs/domain/mail/contact.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import { Buses, Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { checkPreconditions, etagOf } from '../../platform/core/preconditions.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import type { Saved, Tagged } from '../../platform/http/editing.js';
import { customerView } from '../customers/index.js';
import type { ContactDetails, ContactView } from './mail.schemas.js';

/** Having no address has an ETag too, so that of two people who set the first one, the second is told. */
const etagFor = (encrypted?: string | null) => etagOf(encrypted ?? 'none');

function tagged(
  id: string,
  encrypted: string | null | undefined,
  opened: string | null,
): Tagged<ContactView> {
  const { name, email } = customerView(id, opened);
  return { view: { id, name, email }, etag: etagFor(encrypted) };
}

const requireUnchanged = (context: DecisionContext, { ifMatch }: RequestContext, id: string) =>
  checkPreconditions({ ifMatch }, 'contact', etagFor(encryptedDetailsOf(context, id)));

@Command()
export class SaveContact {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly buses: Buses,
  ) {}

  async execute({
    request,
    id,
    details,
  }: WithRequest<{ id: string; details: ContactDetails }>): Promise<Saved<ContactView>> {
    if (!details.email) {
      await this.buses.send(RemoveContact, { request, id });
      return { created: false, ...tagged(id, null, null) };
    }
    const plain = JSON.stringify(details);
    const encrypted = await this.vault.encrypt(personOf(id), plain);
    const { created } = await this.runner.commit(request, (context) => {
      requireUnchanged(context, request, id);
      return saveContact(context, id, encrypted);
    });
    return { created, ...tagged(id, encrypted, plain) };
  }
}

@Command()
export class RemoveContact {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<void> {
    const current = await this.vault.keyIdOf(personOf(id));
    // The key's id is stored as the idempotent answer, so a repeat destroys the same key, and not that of a later
    // address.
    const keyId = await this.runner.commit(request, (context) => {
      requireUnchanged(context, request, id);
      const details = encryptedDetailsOf(context, id);
      removeContact(context, id, current ?? (details ? keyIdIn(details) : undefined));
      return current;
    });
    if (keyId) await this.vault.destroy(keyId);
  }
}

@Query()
export class GetContact {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ id }: { id: string }): Promise<Tagged<ContactView>> {
    const encrypted = await this.runner.read((context) => encryptedDetailsOf(context, id));
    return tagged(id, encrypted, await this.vault.open(encrypted));
  }
}
