import { Command, CommandBus, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Ledger } from '#libs/domain/ledger.js';
import { personOf, removeContact, saveContact, sealedDetailsOf } from '#libs/domain/mail/contact.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { checkPreconditions, etagOf } from '../core/preconditions.js';
import { customerView } from '../customers/customers.schemas.js';
import type { Saved, Tagged } from '../http/editing.js';
import type { ContactDetails, ContactView } from './mail.schemas.js';

/** Having no address has an ETag too, so that of two people who set the first one, the second is told. */
const etagFor = (sealed?: string | null) => etagOf(sealed ?? 'none');

function tagged(id: string, sealed: string | null | undefined, opened: string | null): Tagged<ContactView> {
  const { name, email } = customerView(id, opened);
  return { view: { id, name, email }, etag: etagFor(sealed) };
}

const requireUnchanged = (ledger: Ledger, { ifMatch }: Call, id: string) =>
  checkPreconditions({ ifMatch }, 'contact', etagFor(sealedDetailsOf(ledger, id)));

export class SaveContact extends Command<Saved<ContactView>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly details: ContactDetails,
  ) {
    super();
  }
}

export class RemoveContact extends Command<void> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

export class GetContact extends Query<Tagged<ContactView>> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(SaveContact)
export class SaveContactHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly commands: CommandBus,
  ) {}

  async execute({ call, id, details }: SaveContact) {
    if (!details.email) {
      await this.commands.execute(new RemoveContact(call, id));
      return { created: false, ...tagged(id, null, null) };
    }
    const plain = JSON.stringify(details);
    const sealed = await this.vault.seal(personOf(id), plain);
    const { created } = await this.decider.commit(call, (ledger) => {
      requireUnchanged(ledger, call, id);
      return saveContact(ledger, id, sealed);
    });
    return { created, ...tagged(id, sealed, plain) };
  }
}

@CommandHandler(RemoveContact)
export class RemoveContactHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id }: RemoveContact) {
    const current = await this.vault.keyIdOf(personOf(id));
    // The key is the answer, so that a repeat does not destroy that of a later address.
    const keyId = await this.decider.commit(call, (ledger) => {
      requireUnchanged(ledger, call, id);
      const details = sealedDetailsOf(ledger, id);
      removeContact(ledger, id, current ?? (details ? keyIdIn(details) : undefined));
      return current;
    });
    if (keyId) await this.vault.destroy(keyId);
  }
}

@QueryHandler(GetContact)
export class GetContactHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ id }: GetContact) {
    const sealed = await this.decider.read((ledger) => sealedDetailsOf(ledger, id));
    return tagged(id, sealed, await this.vault.open(sealed));
  }
}
