import type pg from 'pg';

/** Whom a session stands for. Nothing in it can sign anyone in. */
export interface SessionRecord {
  /** Null for the key in `ADMIN_API_KEY`, which has no id. */
  readonly keyId: string | null;
  /** Tells the key that opened the session from a later one in its place. */
  readonly keyCheck: string;
}

export class SessionStore {
  constructor(private readonly pool: pg.Pool) {}

  async add(id: string, { keyId, keyCheck }: SessionRecord, lifeMs: number) {
    await this.pool.query(
      `with swept as (delete from holdfast.sessions where expires_at < now())
       insert into holdfast.sessions values ($1, $2, $3, now() + $4 * interval '1 ms')`,
      [id, keyId, keyCheck, lifeMs],
    );
  }

  async find(id: string): Promise<SessionRecord | undefined> {
    const { rows } = await this.pool.query<SessionRecord>(
      'select key_id as "keyId", key_check as "keyCheck" from holdfast.sessions where id = $1 and expires_at > now()',
      [id],
    );
    return rows[0];
  }

  async remove(id: string) {
    await this.pool.query('delete from holdfast.sessions where id = $1', [id]);
  }
}
