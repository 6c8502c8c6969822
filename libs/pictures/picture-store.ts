/** Pictures are kept beside the log, which names them by id. So a large one slows no replay, and can be deleted for good. */
import { createHash } from 'node:crypto';
import type pg from 'pg';
import { ownerOf, type Scope } from '#libs/domain/access/scope.js';
import { Refusal } from '#libs/domain/refusal.js';

export const PICTURES_SCHEMA = `
create table holdfast.pictures (
  id text primary key, owner_id text, type text not null, bytes bytea not null,
  used_at timestamptz not null default now()
);
alter table holdfast.pictures alter bytes set storage external;`;

/** For the business, and for each owner. */
const MAX_PICTURES = 1_000;

export interface Picture {
  readonly type: string;
  readonly bytes: Buffer;
}

/** The id comes from the content and the uploader, so a repeated upload stores nothing, and no two owners share a row. */
export async function savePicture(pool: pg.Pool, scope: Scope, { type, bytes }: Picture) {
  const ownerId = ownerOf(scope) ?? null;
  const digest = createHash('sha256').update(JSON.stringify(ownerId)).update(bytes).digest('hex');
  const id = `pic_${digest.slice(0, 32)}`;
  const { rowCount } = await pool.query(
    `insert into holdfast.pictures (id, owner_id, type, bytes) select $1, $2, $3, $4
     where (select count(*) from holdfast.pictures where owner_id is not distinct from $2 and id <> $1) < $5
     on conflict (id) do update set used_at = now()`,
    [id, ownerId, type, bytes, MAX_PICTURES],
  );
  if (rowCount) return id;
  throw new Refusal(
    'too_many_pictures',
    `At most ${MAX_PICTURES} pictures are kept. One that nothing shows is deleted after a day.`,
  );
}

export async function findPicture(pool: pg.Pool, id: string): Promise<Picture | undefined> {
  const { rows } = await pool.query<Picture>('select type, bytes from holdfast.pictures where id = $1', [id]);
  return rows[0];
}

const IN_SCOPE = '($2::text is null or owner_id = $2)';

/** Puts off the deletion of these pictures, and answers with those of them that exist within the scope. */
export async function markUsed(pool: pg.Pool, scope: Scope, ids: readonly string[]) {
  const { rows } = await pool.query<{ id: string }>(
    `update holdfast.pictures set used_at = now() where id = any($1) and ${IN_SCOPE} returning id`,
    [ids, ownerOf(scope)],
  );
  return rows.map(({ id }) => id);
}

export async function deletePicture(pool: pg.Pool, id: string) {
  await pool.query('delete from holdfast.pictures where id = $1', [id]);
}

export async function deleteUnusedPictures(pool: pg.Pool) {
  await pool.query(`delete from holdfast.pictures where used_at < now() - interval '1 day'`);
}

export async function hasPictures(pool: pg.Pool) {
  return !!(await pool.query('select from holdfast.pictures limit 1')).rowCount;
}
