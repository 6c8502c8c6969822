import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { actorOf, type Member } from '#libs/domain/staff/staff.js';
import { browserName } from '#libs/sessions/browser-name.js';
import { SessionStore } from '#libs/sessions/session-store.js';
import type { Identity } from '../core/request-context.js';
import { SESSION_MS } from '../http/session-cookie.js';
import { Database } from '../installation/database.js';
import { hashOf } from './key-format.js';
import { Keys } from './keys.js';
import { Roster } from './roster.js';

const digest = (purpose: string, token: string) => hash('sha256', `${purpose} ${token}`, 'base64url');

/** Only a page of our own origin can read it, and a cookie is no use for a write without it. */
export const csrfTokenOf = (token: string) => digest('csrf', token);

/** It takes the token, which is not stored, so a copy of the table is no help in guessing a weak `ADMIN_API_KEY`. */
const keyCheckOf = (token: string, keyHash: string) => digest(`key ${keyHash}`, token);

export const sessionIdOf = (token: string) => digest('id', token);

const newToken = () => randomBytes(32).toString('base64url');

/**
 * A session names the person or the key that opened it, and each request looks that up. So it has their present
 * role, and ends when the person is removed or the key is revoked.
 */
@Injectable()
export class Sessions {
  private readonly store: SessionStore;

  constructor(
    database: Database,
    private readonly keys: Keys,
    private readonly roster: Roster,
  ) {
    this.store = new SessionStore(database.reads);
  }

  /** Answers with the token for the cookie. */
  async open({ keyId }: Identity, key: string): Promise<string> {
    const token = newToken();
    const record = { keyId: keyId ?? null, keyCheck: keyCheckOf(token, hashOf(key)) };
    await this.store.add(sessionIdOf(token), record, SESSION_MS);
    return token;
  }

  async openFor({ id: staffId, generation }: Member, userAgent?: string): Promise<string> {
    const token = newToken();
    await this.store.add(
      sessionIdOf(token),
      { staffId, generation, browser: browserName(userAgent) },
      SESSION_MS,
    );
    return token;
  }

  async identify(token: string, options?: { fresh: boolean }): Promise<Identity | undefined> {
    const record = await this.store.find(sessionIdOf(token));
    if (!record) return undefined;
    if (typeof record.staffId === 'string') return this.identifyPerson(record.staffId, record.generation);
    const key = await this.keys.withId(record.keyId, options);
    return key && keyCheckOf(token, key.hash) === record.keyCheck ? key.identity : undefined;
  }

  ofPerson({ id, generation }: Member) {
    return this.store.ofPerson(id, generation);
  }

  close(token: string) {
    return this.store.remove(sessionIdOf(token));
  }

  closeOwn(sessionId: string, staffId: string) {
    return this.store.removeOwn(sessionId, staffId);
  }

  private async identifyPerson(id: string, generation: number): Promise<Identity | undefined> {
    const { members, requireAuthenticator } = await this.roster.read();
    const member = members.get(id);
    if (member?.generation !== generation) return undefined;
    const needsAuthenticator = requireAuthenticator && !member.hasAuthenticator;
    return {
      caller: member.access,
      actor: actorOf(member),
      staff: { id, revision: member.revision, needsAuthenticator },
    };
  }
}
