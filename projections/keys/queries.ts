import { sql } from 'kysely';
import { MAKES_KEYS } from '#libs/domain/access/api-key.js';
import { may, Role } from '#libs/domain/access/principal.js';
import { withId } from '../ids.js';
import { pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export const listKeys = (db: ReadDb, page: PageRequest) =>
  pageOf(db.selectFrom('api_keys').select(['id', 'state']), page, { rank: 'created_at' });

export const liveKeys = (db: ReadDb, isWanted: (role: Role) => boolean) =>
  db
    .selectFrom('api_keys')
    .where(sql`state->>'role'`, '=', sql`any(${Role.options.filter(isWanted)})`)
    .where(sql`state->>'revokedAt'`, 'is', null);

export const adminKeyIds = async (db: ReadDb) =>
  (
    await liveKeys(db, (role) => may({ role }, MAKES_KEYS))
      .select('id')
      .execute()
  ).map(({ id }) => id);

/** Of every key, revoked ones too. */
export async function keyHashes(db: ReadDb) {
  const rows = await db
    .selectFrom('api_keys')
    .select(sql<string>`state->>'hash'`.as('hash'))
    .execute();
  return new Set(rows.map(({ hash }) => hash));
}

export async function keyNames(db: ReadDb, ids: string[]) {
  const rows = await db.selectFrom('api_keys').select(['id', 'state']).where(withId(ids)).execute();
  return new Map(rows.map(({ id, state }) => [id, state.name]));
}
