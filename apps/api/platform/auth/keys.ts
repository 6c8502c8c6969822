import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { principalOf } from '#libs/domain/access/access.js';
import { ApiKey, issueKey } from '#libs/domain/access/api-key.js';
import { streamName } from '#libs/domain/decision-context.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { keyHashes } from '#projections/keys/queries.js';
import { byStream, fold } from '#projections/projection.js';
import { CommandRunner } from '../core/command-runner.js';
import { ReadModels } from '../core/read-models.js';
import type { Identity } from '../core/request-context.js';
import { EVENT_STORE } from '../core/tokens.js';
import { TooMany } from '../http/problems.js';
import { CONFIG, type Config } from '../installation/config.js';
import { FailedAuthLimiter, MAX_WRONG_PER_MINUTE } from './failed-auth-limiter.js';
import { hashOf, idIn, keyFrom } from './key-format.js';

const FIRST_KEY_ID = 'first';

/** How long another node may go on letting a revoked key read. Writes are checked exactly. */
const TRUST_MS = 1_000;

const CONFIGURED_ADMIN: Identity = { caller: { role: 'admin' }, actor: 'admin:configured' };

/** A key as the log has it. A revoked one has no identity. */
interface Checked {
  readonly hash: string;
  readonly identity?: Identity;
}

const checked = (keyId: string, key: ApiKey): Checked => ({
  hash: key.hash,
  identity: key.revokedAt ? undefined : { caller: principalOf(key), actor: `${key.role}:${keyId}`, keyId },
});

@Injectable()
export class Keys {
  private readonly configuredHash?: string;
  /** The addresses from which the configured key has come, each with the hashes of the unknown keys that it has sent since. */
  private readonly adminAddresses = new LRUCache<string, Set<string>>({ max: 10_000 });
  /** Hashes of keys that this node has found to be real, even if revoked since. */
  private readonly genuine = new Set<string>();
  /** Lets a visitor who is past the limit use a real key, at one query a second however many guess. */
  private readonly issued = new LRUCache<'all', Set<string>>({
    max: 1,
    ttl: TRUST_MS,
    fetchMethod: () => keyHashes(this.readModels.lagging).catch(() => new Set<string>()),
  });
  private readonly known = new LRUCache<string, Checked>({
    max: 10_000,
    ttl: TRUST_MS,
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.read(id),
  });

  constructor(
    @Inject(CONFIG) { ADMIN_API_KEY }: Config,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly failedAuth: FailedAuthLimiter,
  ) {
    this.configuredHash = ADMIN_API_KEY && hashOf(ADMIN_API_KEY);
  }

  get hasConfiguredAdmin() {
    return this.configuredHash !== undefined;
  }

  /** Needs no database: the configured key from where it has come before, or one that was checked a moment ago. */
  recall(request: FastifyRequest, key: string): Identity | undefined {
    const given = hashOf(key);
    if (given === this.configuredHash) return this.adminAddresses.get(request.ip) && CONFIGURED_ADMIN;
    const found = this.known.get(idIn(key) ?? '');
    return found?.hash === given ? found.identity : undefined;
  }

  /**
   * As `identify`, within the limit on guesses. A key that Holdfast made cannot be guessed, so it always works.
   * The configured one may be weak: past the limit it works only from an address that has used it before,
   * and has not been guessing since.
   */
  async lookUp(request: FastifyRequest, key: string, options?: { fresh: boolean }) {
    const given = hashOf(key);
    const identify = () => this.identify(key, options);
    const isConfigured = given === this.configuredHash;
    if (isConfigured ? this.adminAddresses.has(request.ip) : this.genuine.has(given)) return identify();
    this.noteGuess(request.ip, given);
    try {
      const identity = await this.failedAuth.attempt('keys', request, identify);
      if (isConfigured) this.adminAddresses.set(request.ip, new Set());
      return identity;
    } catch (error) {
      if (error instanceof TooMany && (await this.issued.fetch('all'))!.has(given)) return identify();
      throw error;
    }
  }

  private async identify(key: string, options?: { fresh: boolean }): Promise<Identity | undefined> {
    const given = hashOf(key);
    if (given === this.configuredHash) return CONFIGURED_ADMIN;

    const keyId = idIn(key);
    if (!keyId) return undefined;
    const found = await this.withId(keyId, options);
    if (found?.hash !== given) return undefined;
    this.genuine.add(given);
    return found.identity;
  }

  /** Null stands for the configured key. */
  async withId(keyId: string | null, { fresh = false } = {}): Promise<Checked | undefined> {
    if (keyId === null)
      return this.configuredHash ? { hash: this.configuredHash, identity: CONFIGURED_ADMIN } : undefined;
    // A `fresh` lookup must not reuse a fetch that is under way, which may have begun before the key was revoked.
    return fresh ? this.read(keyId) : this.known.fetch(keyId);
  }

  noteRevoked(id: string, key: ApiKey) {
    this.known.set(id, checked(id, key));
  }

  /** Makes an admin key at the first start without `ADMIN_API_KEY`. Of nodes that start together, one does. */
  async issueFirstKey(): Promise<string | undefined> {
    if (this.configuredHash) return undefined;
    const key = keyFrom(FIRST_KEY_ID, randomBytes(32));
    const grant = { name: 'First admin key', role: 'admin', hash: hashOf(key) } as const;
    return (await this.runner.commitAs('system:start', (context) => issueKey(context, FIRST_KEY_ID, grant)))
      ? key
      : undefined;
  }

  /** A stale script repeats one wrong key, which tells it nothing. Only different ones count. */
  private noteGuess(ip: string, hash: string) {
    const guesses = this.adminAddresses.peek(ip)?.add(hash);
    if (guesses && guesses.size >= MAX_WRONG_PER_MINUTE) this.adminAddresses.delete(ip);
  }

  /** Straight from the log, so that guesses take up no room in the commit loop. */
  private async read(id: string) {
    const [events = []] = await this.store.readStreams([{ stream: streamName(ApiKey, id), version: 0 }], 10);
    const key = fold(ApiKey, null, byStream(ApiKey, events).get(id) ?? []);
    return key ? checked(id, key) : undefined;
  }
}
