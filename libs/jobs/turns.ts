import type pg from 'pg';

export const TURNS_SCHEMA =
  'create table holdfast.turns (name text primary key, taken_at bigint not null, previous_at bigint not null)';

/** A turn dated further in the future than this was taken by a node with a wrong clock, and is ignored. */
const MAX_SKEW_MS = 3_600_000;

/**
 * For work that should happen once in so long, however many nodes there are. The node whose turn it is
 * gets the time of the turn before (0 for the first), and the others get nothing.
 */
export async function takeTurn(pool: pg.Pool, name: string, now: number, everyMs: number) {
  const { rows } = await pool.query<{ previous_at: number }>(
    `insert into holdfast.turns as turn values ($1, $2, 0)
     on conflict (name) do update set taken_at = $2, previous_at = turn.taken_at
     where turn.taken_at <= $3 or turn.taken_at > $4
     returning previous_at`,
    [name, now, now - everyMs, now + MAX_SKEW_MS],
  );
  return rows[0]?.previous_at;
}
