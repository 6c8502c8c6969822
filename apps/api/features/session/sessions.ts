import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { HOUR } from '#libs/domain/time.js';
import { Database } from '../../platform/installation/database.js';

export const SESSION_MS = 12 * HOUR;

const digest = (purpose: string, token: string) => hash('sha256', `${purpose} ${token}`, 'base64url');

const xor = (bytes: Buffer, pad: Buffer) => Buffer.from(bytes.map((byte, index) => byte ^ pad[index]!));

/** Only a page of our own origin can read it, and a cookie is no use for a write without it. */
export const csrfTokenOf = (token: string) => digest('csrf', token);

/**
 * A session stands in for the key that opened it, so it has that key's role and ends when the key
 * is revoked. The cookie is a one-time pad and the row is the key under it: neither reveals the key.
 */
@Injectable()
export class Sessions {
  constructor(private readonly database: Database) {}

  async open(key: string): Promise<string> {
    const pad = randomBytes(key.length);
    const token = pad.toString('base64url');
    await this.database.reads.query(
      `with swept as (delete from holdfast.sessions where expires_at < now())
       insert into holdfast.sessions values ($1, $2, now() + $3 * interval '1 ms')`,
      [digest('id', token), xor(Buffer.from(key), pad), SESSION_MS],
    );
    return token;
  }

  async keyOf(token: string): Promise<string | undefined> {
    const { rows } = await this.database.reads.query<{ masked_key: Buffer }>(
      'select masked_key from holdfast.sessions where id = $1 and expires_at > now()',
      [digest('id', token)],
    );
    return rows[0] && xor(rows[0].masked_key, Buffer.from(token, 'base64url')).toString();
  }

  async close(token: string) {
    await this.database.reads.query('delete from holdfast.sessions where id = $1', [digest('id', token)]);
  }
}
