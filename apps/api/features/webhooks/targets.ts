import { Injectable } from '@nestjs/common';
import { Vault } from '#libs/privacy/vault.js';
import type { Target } from '#libs/webhooks/sender.js';

/** No customer id has a space, so no erasure can reach this key. */
const KEY_HOLDER = 'webhook endpoints';

/** Auditors read the log, so a secret is encrypted there. So is the address, which often holds a token too. */
@Injectable()
export class Targets {
  constructor(private readonly vault: Vault) {}

  encrypt(target: Target) {
    return this.vault.encrypt(KEY_HOLDER, JSON.stringify(target));
  }

  /** Undefined after a restore, until the keys have been restored too. */
  async open(encrypted: string) {
    const plain = await this.vault.open(encrypted);
    return plain ? (JSON.parse(plain) as Target) : undefined;
  }
}
