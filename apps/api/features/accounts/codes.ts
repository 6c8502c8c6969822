import { Injectable } from '@nestjs/common';
import { spendCode } from '#libs/credentials/authenticator.js';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { invalid } from '#libs/domain/refusal.js';
import { holderOf } from '#libs/domain/staff/staff.js';
import { Vault } from '#libs/privacy/vault.js';
import { GuessLimits, LIMITS } from './guess-limits.js';

/** Checks authenticator codes and recovery codes. */
@Injectable()
export class Codes {
  constructor(
    private readonly vault: Vault,
    private readonly credentials: CredentialStore,
    private readonly guesses: GuessLimits,
  ) {}

  /** The vault encrypts the same text alike each time. So this key is stored nowhere, and ends with the person's. */
  keyFor(staffId: string) {
    return this.vault.encrypt(holderOf(staffId), 'The key to an authenticator');
  }

  async spend(staffId: string, code: string, record?: () => Promise<unknown>) {
    const key = await this.keyFor(staffId);
    const spent = await this.guesses.attempt(LIMITS.code(staffId), () =>
      this.credentials.change(staffId, (credentials) => spendCode(credentials, key, code), record),
    );
    if (!spent) throw invalid('code', 'That code is wrong, or has been used. Wait for the next one');
  }
}
