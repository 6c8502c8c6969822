import { Injectable } from '@nestjs/common';
import { erasuresIn } from '#libs/privacy/erasures.js';
import { Vault } from '#libs/privacy/vault.js';
import { Background } from '../../platform/core/background.js';

/** The request to erase someone destroys their key itself. This does so if the process dies in between. */
@Injectable()
export class KeyDestroyer {
  constructor(vault: Vault, background: Background) {
    background.react<{ keyId: string }>({
      name: 'destroy-key',
      concurrency: 1,
      jobsFor: (events) => erasuresIn(events).map(({ keyId }) => ({ payload: { keyId } })),
      run: ({ keyId }) => vault.destroy(keyId),
    });
  }
}
