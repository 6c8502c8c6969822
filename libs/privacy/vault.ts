import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';
import { fragmentsOf, SEARCH_INDEX_SCHEMA, SearchIndex, withFragments } from './search-index.js';

export const VAULT_SCHEMA = `
create table holdfast.person_keys (
  id          text collate "C" primary key,
  customer_id text collate "C" not null unique,
  key         bytea not null
);${SEARCH_INDEX_SCHEMA}`;

const CIPHER = 'aes-256-gcm';

const mac = (key: Buffer, text: string) => createHmac('sha256', key).update(text).digest();

/**
 * The nonce comes from the text, so one person's same text always encrypts alike. The rules can then tell a
 * repeated note from a changed one without reading either. Different texts never share a nonce.
 */
const nonceFor = (plain: string, key: Buffer) => mac(mac(key, 'nonce'), plain).subarray(0, 12);

export const keyIdIn = (encrypted: string) => encrypted.split('.', 1)[0]!;

interface Key {
  id: string;
  key: Buffer;
}

function encryptWith({ id, key }: Key, plain: string) {
  const nonce = nonceFor(plain, key);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const text = Buffer.concat([cipher.update(plain), cipher.final()]);
  return [id, ...[nonce, text, cipher.getAuthTag()].map((part) => part.toString('base64url'))].join('.');
}

/**
 * Encrypts personal data under one key for each person. The keys are outside the log, so destroying one erases
 * that person from every event, read model, receipt and job at once. They are never cached, so an erasure holds on
 * every node from the moment that it commits.
 */
export class Vault {
  readonly index: SearchIndex;

  constructor(private readonly pool: pg.Pool) {
    this.index = new SearchIndex(pool);
  }

  /** The person can from then on be found by `searchable`. */
  async encrypt(customerId: string, plain: string, searchable?: string): Promise<string>;
  async encrypt(customerId: string, plain?: string): Promise<string | undefined>;
  async encrypt(customerId: string, plain?: string, searchable = '') {
    return plain === undefined ? undefined : (await this.encrypter(customerId, searchable))(plain);
  }

  /** Fetches the person's key once, and returns what encrypts under it. */
  async encrypter(customerId: string, searchable = '') {
    const { rows } = await this.pool.query<Key>(
      `insert into holdfast.person_keys values ($1, $2, $3, $4, true)
       on conflict (customer_id) do update set fragments = ${withFragments('excluded.fragments')} returning id, key`,
      [randomBytes(12).toString('base64url'), customerId, randomBytes(32), fragmentsOf(searchable)],
    );
    return (plain: string) => encryptWith(rows[0]!, plain);
  }

  /**
   * The service's own secret keys for a purpose, oldest first. The first is made when it is first asked for. They are
   * kept with people's keys, so they are backed up with those and are in no export. A log that is served before its
   * keys are back gets a second, and each has a name of its own so that importing the first does not displace it.
   */
  async serviceKeys(purpose: string): Promise<Buffer[]> {
    // No person's id has a space.
    const prefix = `service ${purpose} `;
    const mine = 'from holdfast.person_keys where customer_id ^@ $1';
    const { rows } = await this.pool.query<Key>(`select key ${mine} order by customer_id`, [prefix]);
    if (rows.length) return rows.map(({ key }) => key);
    await inTransaction(this.pool, async (transaction) => {
      await transaction.query('select pg_advisory_xact_lock(hashtext($1))', [prefix]);
      await transaction.query(
        `insert into holdfast.person_keys select $2, $3, $4, '{}', true where not exists (select ${mine})`,
        [prefix, randomBytes(12).toString('base64url'), prefix + new Date().toISOString(), randomBytes(32)],
      );
    });
    return this.serviceKeys(purpose);
  }

  /** For what was made from an earlier value. It gives nothing if that has been erased since, and so keeps nothing of it. */
  async encryptAgain(earlier: string, plain: string, searchable: string) {
    const { rows } = await this.pool.query<Key>(
      `update holdfast.person_keys set fragments = ${withFragments('$2::integer[]')} where id = $1 returning id, key`,
      [keyIdIn(earlier), fragmentsOf(searchable)],
    );
    return rows[0] && encryptWith(rows[0], plain);
  }

  /** Fetches the keys for these values at once, and returns what opens them. What is erased opens as null. */
  async opener(values: readonly (string | null | undefined)[]) {
    const ids = [...new Set(values.flatMap((value) => (value ? keyIdIn(value) : [])))];
    const sql = 'select id, key from holdfast.person_keys where id = any($1)';
    const found = ids.length ? (await this.pool.query<Key>(sql, [ids])).rows : [];
    const keys = new Map(found.map(({ id, key }) => [id, key]));

    return (encrypted: string | null | undefined): string | null => {
      const [id = '', ...parts] = encrypted?.split('.') ?? [];
      const key = keys.get(id);
      if (!key) return null;
      const [nonce, text, tag] = parts.map((part) => Buffer.from(part, 'base64url'));
      const decipher = createDecipheriv(CIPHER, key, nonce!).setAuthTag(tag!);
      return Buffer.concat([decipher.update(text!), decipher.final()]).toString();
    };
  }

  async open(encrypted: string | null | undefined) {
    return (await this.opener([encrypted]))(encrypted);
  }

  async keyIdOf(customerId: string): Promise<string | undefined> {
    const sql = 'select id from holdfast.person_keys where customer_id = $1';
    return (await this.pool.query<{ id: string }>(sql, [customerId])).rows[0]?.id;
  }

  async destroy(keyId: string) {
    await this.pool.query('delete from holdfast.person_keys where id = $1', [keyId]);
  }
}
