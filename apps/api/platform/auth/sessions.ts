import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { SessionStore } from '#libs/sessions/session-store.js';
import type { Identity } from '../core/request-context.js';
import { SESSION_MS } from '../http/session-cookie.js';
import { Database } from '../installation/database.js';
import { hashOf } from './key-format.js';
import { Keys } from './keys.js';

const digest = (purpose: string, token: string) => hash('sha256', `${purpose} ${token}`, 'base64url');

/** Only a page of our own origin can read it, and a cookie is no use for a write without it. */
export const csrfTokenOf = (token: string) => digest('csrf', token);

/** It takes the token, which is not stored, so a copy of the table is no help in guessing a weak `ADMIN_API_KEY`. */
const keyCheckOf = (token: string, keyHash: string) => digest(`key ${keyHash}`, token);

/** A session names the key that opened it. So it has that key's role, and ends when the key is revoked or replaced. */
@Injectable()
export class Sessions {
  private readonly store: SessionStore;

  constructor(
    database: Database,
    private readonly keys: Keys,
  ) {
    this.store = new SessionStore(database.reads);
  }

  /** Answers with the token for the cookie. */
  async open({ keyId }: Identity, key: string): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    const record = { keyId: keyId ?? null, keyCheck: keyCheckOf(token, hashOf(key)) };
    await this.store.add(digest('id', token), record, SESSION_MS);
    return token;
  }

  async identify(token: string, options?: { fresh: boolean }): Promise<Identity | undefined> {
    const record = await this.store.find(digest('id', token));
    const key = record && (await this.keys.withId(record.keyId, options));
    return key && keyCheckOf(token, key.hash) === record.keyCheck ? key.identity : undefined;
  }

  close(token: string) {
    return this.store.remove(digest('id', token));
  }
}
