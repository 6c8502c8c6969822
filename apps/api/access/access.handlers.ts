import { createHmac } from 'node:crypto';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { ApiKey, issueKey, revokeKey } from '#libs/domain/access/api-key.js';
import { checkOwnerId } from '#libs/domain/access/owner-id.js';
import { adminKeyIds, listKeys } from '#projections/keys/queries.js';
import { mapPage, type Page, type PageRequest } from '#projections/paging.js';
import { knownOwners } from '#projections/usage/queries.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { ReadModels } from '../core/read-models.js';
import { type IssuedKey, keyView, type KeyView, type NewKey } from './access.schemas.js';
import { hashOf, keyFrom } from './key-format.js';
import { Keys } from './keys.js';

export class IssueKey extends Command<IssuedKey> {
  /** `seed` is a secret that is not stored, and that a repeat of the request brings again. */
  constructor(
    readonly call: Call,
    readonly grant: NewKey,
    readonly seed: string,
  ) {
    super();
  }
}

@CommandHandler(IssueKey)
export class IssueKeyHandler {
  constructor(
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
  ) {}

  /** The key is derived from the seed, so a repeat gets the same one though its receipt holds no secret. */
  async execute({ call, grant: { newOwner, ...grant }, seed }: IssueKey): Promise<IssuedKey> {
    const keyFor = (id: string) => keyFrom(id, createHmac('sha256', seed).update(id).digest());
    const owners = grant.ownerId && !newOwner ? await knownOwners(await this.readModels.current(call)) : [];
    const view = await this.decider.commit(call, (ledger) => {
      if (grant.ownerId) checkOwnerId(grant.ownerId, owners, newOwner);
      let id: string;
      do id = newId();
      while (!issueKey(ledger, id, { ...grant, hash: hashOf(keyFor(id)) }));
      return keyView(id, ledger.read(ApiKey, id)!);
    });
    return { ...view, key: keyFor(view.id) };
  }
}

export class RevokeKey extends Command<KeyView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeKey)
export class RevokeKeyHandler {
  constructor(
    private readonly decider: Decider,
    private readonly keys: Keys,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ call, id }: RevokeKey) {
    const configured = this.keys.hasConfiguredAdmin;
    // The caller's own key remains, unless it is the one. So a leaked key is revoked without waiting for a read model.
    const ids =
      !configured && id === call.keyId ? await adminKeyIds(await this.readModels.upToDate()) : [call.keyId!];
    const key = await this.decider.commit(call, (ledger) => revokeKey(ledger, id, { configured, ids }));
    this.keys.noteRevoked(id, key);
    return keyView(id, key);
  }
}

export class ListKeys extends Query<Page<KeyView>> {
  constructor(
    readonly call: Call,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListKeys)
export class ListKeysHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, page }: ListKeys) {
    return mapPage(await listKeys(await this.readModels.current(call), page), ({ id, state }) =>
      keyView(id, state),
    );
  }
}
