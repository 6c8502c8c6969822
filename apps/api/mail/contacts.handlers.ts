import { Command, CommandBus, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { personOf, removeContact, saveContact, sealedDetailsOf } from '#libs/domain/mail/contact.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { customerView } from '../customers/customers.schemas.js';
import type { ContactDetails, ContactView } from './mail.schemas.js';

function contactView(id: string, opened: string | null): ContactView {
  const { name, email } = customerView(id, opened);
  return { id, name, email };
}

export class SaveContact extends Command<{ created: boolean; view: ContactView }> {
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

export class GetContact extends Query<ContactView> {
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
      return { created: false, view: contactView(id, null) };
    }
    const plain = JSON.stringify(details);
    const sealed = await this.vault.seal(personOf(id), plain);
    const { created } = await this.decider.commit(call, (ledger) => saveContact(ledger, id, sealed));
    return { created, view: contactView(id, plain) };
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
    const opened = await this.vault.open(await this.decider.read((ledger) => sealedDetailsOf(ledger, id)));
    return contactView(id, opened);
  }
}
