/**
 * Mailed codes, and the sign-ins that they give. Only hashes are stored, each made with a secret that the visitor's
 * browser keeps, so neither an email address nor a code can be worked out from a row.
 */
import { hash, randomBytes, randomInt } from 'node:crypto';
import type pg from 'pg';
import { DAY, MINUTE } from '#libs/domain/time.js';

export const SIGN_INS_SCHEMA = `
create table holdfast.sign_in_codes (id text primary key, proof text not null, tries integer not null, ends_at bigint not null);
create table holdfast.sign_ins (id text primary key, ends_at bigint not null);`;

export const CODE_MINUTES = 15;
const MAX_TRIES = 5;
const SIGN_IN_MS = DAY;

const newSecret = () => randomBytes(24).toString('base64url');
const digest = (...parts: string[]) => hash('sha256', JSON.stringify(parts), 'base64url');

export class SignIns {
  constructor(private readonly pool: pg.Pool) {}

  /** The code works only together with the challenge, so nobody else can use up its tries. */
  async newCode(email: string, now: number) {
    const [challenge, code] = [newSecret(), String(randomInt(1_000_000)).padStart(6, '0')];
    const endsAt = now + CODE_MINUTES * MINUTE;
    await this.pool.query('insert into holdfast.sign_in_codes values ($1, $2, 0, $3)', [
      digest(challenge),
      digest(challenge, email.toLowerCase(), code),
      endsAt,
    ]);
    return { challenge, code, endsAt };
  }

  /** One statement counts the try and spends the code, so guesses that are sent at once get no more tries. */
  async signIn({ challenge, email, code }: { challenge: string; email: string; code: string }, now: number) {
    const address = email.toLowerCase();
    const { rows } = await this.pool.query<{ isRight: boolean }>(
      `update holdfast.sign_in_codes set tries = case when proof = $2 then $4 else tries + 1 end
       where id = $1 and ends_at > $3 and tries < $4 returning proof = $2 as "isRight"`,
      [digest(challenge), digest(challenge, address, code), now, MAX_TRIES],
    );
    if (!rows[0]?.isRight) return undefined;
    const token = `${newSecret()}.${Buffer.from(address).toString('base64url')}`;
    const endsAt = now + SIGN_IN_MS;
    await this.pool.query('insert into holdfast.sign_ins values ($1, $2)', [digest(token), endsAt]);
    return { token, endsAt };
  }

  /** The address that a token has proven, in small letters. */
  async addressOf(token: string, now: number) {
    const sql = 'select from holdfast.sign_ins where id = $1 and ends_at > $2';
    const { rowCount } = await this.pool.query(sql, [digest(token), now]);
    return rowCount ? Buffer.from(token.split('.')[1]!, 'base64url').toString() : undefined;
  }

  async signOut(token: string) {
    await this.pool.query('delete from holdfast.sign_ins where id = $1', [digest(token)]);
  }

  async forgetEnded(now: number) {
    await this.pool.query('delete from holdfast.sign_in_codes where ends_at <= $1', [now]);
    await this.pool.query('delete from holdfast.sign_ins where ends_at <= $1', [now]);
  }
}
