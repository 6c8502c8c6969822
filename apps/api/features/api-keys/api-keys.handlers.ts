import { createHmac } from 'node:crypto';
import { ApiKey, issueKey, revokeKey } from '#libs/domain/access/api-key.js';
import { checkOwnerId } from '#libs/domain/access/owner-id.js';
import { requireResources } from '#libs/domain/resource/reach.js';
import { adminsIn } from '#libs/domain/staff/manage.js';
import { adminKeyIds, listKeys } from '#projections/keys/queries.js';
import { mapPage, type Page, type PageRequest } from '#projections/paging.js';
import { knownOwners } from '#projections/usage/queries.js';
import { hashOf, keyFrom } from '../../platform/auth/key-format.js';
import { Keys } from '../../platform/auth/keys.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { type IssuedKey, type KeyView, keyView, type NewKey } from './api-keys.schemas.js';

/** `seed` is a secret that is not stored, and that a repeat of the request brings again. */
@Command()
export class IssueKey {
  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
  ) {}

  /** The key is derived from the seed, so a repeat gets the same one though its receipt holds no secret. */
  async execute({
    request,
    grant: { newOwner, ...grant },
    seed,
  }: WithRequest<{ grant: NewKey; seed: string }>): Promise<IssuedKey> {
    const keyFor = (id: string) => keyFrom(id, createHmac('sha256', seed).update(id).digest());
    const owners =
      grant.ownerId && !newOwner ? await knownOwners(await this.readModels.current(request)) : [];
    const view = await this.runner.commit(request, (context) => {
      if (grant.ownerId) checkOwnerId(grant.ownerId, owners, newOwner);
      requireResources(context, grant);
      let id: string;
      do id = newId();
      while (!issueKey(context, id, { ...grant, hash: hashOf(keyFor(id)) }));
      return keyView(id, context.read(ApiKey, id)!);
    });
    return { ...view, key: keyFor(view.id) };
  }
}

@Command()
export class RevokeKey {
  constructor(
    private readonly runner: CommandRunner,
    private readonly keys: Keys,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<KeyView> {
    const configured = this.keys.hasConfiguredAdmin;
    // Some admin key must remain. The caller's own will do, unless that is the one being revoked. Only then are the
    // others looked up, so revoking a leaked key need not wait for a read model.
    const ids =
      !configured && id === request.keyId
        ? await adminKeyIds(await this.readModels.upToDate())
        : [request.keyId!];
    const key = await this.runner.commit(request, (context) =>
      // An admin with an account can make keys too.
      revokeKey(context, id, { configured: configured || adminsIn(context).length > 0, ids }),
    );
    this.keys.noteRevoked(id, key);
    return keyView(id, key);
  }
}

@Query()
export class ListKeys {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, page }: WithRequest<{ page: PageRequest }>): Promise<Page<KeyView>> {
    return mapPage(await listKeys(await this.readModels.current(request), page), ({ id, state }) =>
      keyView(id, state),
    );
  }
}
