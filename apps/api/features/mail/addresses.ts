import { Injectable } from '@nestjs/common';
import { addressOf } from '#libs/domain/mail/contact.js';
import { Refusal } from '#libs/domain/refusal.js';
import { oneLine } from '#libs/notifications/format.js';
import { Vault } from '#libs/privacy/vault.js';
import { CommandRunner } from '../../platform/core/command-runner.js';

export interface Addressee {
  readonly name: string;
  readonly email?: string;
  readonly locale?: string | null;
  /** When the recipient's address last changed. */
  readonly since: number;
}

export type Addressed = Addressee & { readonly email: string };

/** Opens the name and address that a recipient has now. */
@Injectable()
export class Addresses {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async of(recipient: string): Promise<Addressee> {
    const { details, since } = await this.runner.read((context) => addressOf(context, recipient));
    const { name, email, locale } = JSON.parse(
      (await this.vault.open(details)) ?? '{}',
    ) as Partial<Addressee>;
    return { name: oneLine(name ?? ''), email, locale, since };
  }

  /** For a request whose whole point is a message. */
  async require(recipient: string) {
    if ((await this.of(recipient)).email) return;
    throw new Refusal(
      'no_address',
      'Nothing was sent: the recipient has no email address, or was erased. Save an address first.',
      { recipient },
    );
  }
}
