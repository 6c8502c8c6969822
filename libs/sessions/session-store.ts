import type pg from 'pg';

interface ByKey {
  /** Null for the key in `ADMIN_API_KEY`, which has no id. */
  readonly keyId: string | null;
  /** Tells the key that opened the session from a later one in its place. */
  readonly keyCheck: string;
}

interface ByPerson {
  readonly staffId: string;
  /** That of the person when they signed in. The session has ended once theirs is another. */
  readonly generation: number;
  readonly browser: string;
}

/** Whom a session stands for. Nothing in it can sign anyone in. */
export type SessionRecord = (ByKey & { readonly staffId?: null }) | ByPerson;

export class SessionStore {
  constructor(private readonly pool: pg.Pool) {}

  async add(id: string, record: SessionRecord, lifeMs: number) {
    const { keyId, keyCheck, staffId, generation, browser } = record as Partial<ByKey & ByPerson>;
    await this.pool.query(
      `with swept as (delete from holdfast.sessions where expires_at < now())
       insert into holdfast.sessions (id, key_id, key_check, staff_id, generation, browser, expires_at)
       values ($1, $2, $3, $4, $5, $6, now() + $7 * interval '1 ms')`,
      [id, keyId, keyCheck, staffId, generation, browser, lifeMs],
    );
  }

  async find(id: string): Promise<SessionRecord | undefined> {
    const { rows } = await this.pool.query<SessionRecord>(
      `select key_id as "keyId", key_check as "keyCheck", staff_id as "staffId", generation, browser
       from holdfast.sessions where id = $1 and expires_at > now()`,
      [id],
    );
    return rows[0];
  }

  /** The latest hundred. */
  async ofPerson(staffId: string, generation: number) {
    const { rows } = await this.pool.query<{ id: string; browser: string; createdAt: Date; expiresAt: Date }>(
      `select id, browser, created_at as "createdAt", expires_at as "expiresAt" from holdfast.sessions
       where staff_id = $1 and generation = $2 and expires_at > now() order by created_at desc limit 100`,
      [staffId, generation],
    );
    return rows;
  }

  async remove(id: string) {
    await this.pool.query('delete from holdfast.sessions where id = $1', [id]);
  }

  async removeOwn(id: string, staffId: string) {
    await this.pool.query('delete from holdfast.sessions where id = $1 and staff_id = $2', [id, staffId]);
  }
}
