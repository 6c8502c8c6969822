/** Counts wrong guesses in the database, so that a limit holds however many nodes there are. */
import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';

export const GUESSES_SCHEMA = `
create unlogged table holdfast.wrong_guesses (id text primary key, wrong integer not null, ends_at timestamptz not null);
create index on holdfast.wrong_guesses (ends_at);`;

const LOCK = `select pg_advisory_xact_lock(hashtext('holdfast.guesses'), 0)`;

/** Allows `most` wrong guesses within `seconds` of the first. */
export interface Limit {
  readonly id: string;
  readonly most: number;
  readonly seconds: number;
}

export interface Guess {
  readonly limits: readonly Limit[];
  readonly isWrong: boolean;
}

interface Count {
  readonly id: string;
  readonly wrong: number;
  readonly secondsLeft: number;
}

/**
 * For each guess in turn, the seconds until it would be allowed, or 0 if it is. What is refused is not counted, so
 * someone who is past a limit of their own cannot use up one that they share with others.
 */
export async function judgeGuesses(pool: pg.Pool, guesses: readonly Guess[]): Promise<number[]> {
  // Right guesses and refused ones change no count, so they need no lock.
  const unlocked = await judge(pool, guesses);
  if (!unlocked.changed.length) return unlocked.waits;
  return inTransaction(pool, async (client) => {
    await client.query(LOCK);
    await forgetEndedCounts(client);
    const { waits, changed } = await judge(client, guesses);
    await client.query(
      `insert into holdfast.wrong_guesses
       select id, wrong, now() + "secondsLeft" * interval '1 s'
       from json_to_recordset($1) as count (id text, wrong integer, "secondsLeft" integer)
       on conflict (id) do update set wrong = excluded.wrong`,
      [JSON.stringify(changed)],
    );
    return waits;
  });
}

/** Takes one off each count, for something that was counted in advance and has turned out well. */
export async function uncount(pool: pg.Pool, limits: readonly Limit[]) {
  await inTransaction(pool, async (client) => {
    await client.query(LOCK);
    await client.query(
      'update holdfast.wrong_guesses set wrong = wrong - 1 where id = any($1) and wrong > 0',
      [limits.map(({ id }) => id)],
    );
  });
}

export async function forgetEndedCounts(db: pg.Pool | pg.PoolClient) {
  await db.query('delete from holdfast.wrong_guesses where ends_at <= now()');
}

async function judge(db: pg.Pool | pg.PoolClient, guesses: readonly Guess[]) {
  const { rows } = await db.query<Count>(
    `select id, wrong, ceil(extract(epoch from ends_at - now()))::integer as "secondsLeft"
     from holdfast.wrong_guesses where id = any($1) and ends_at > now()`,
    [guesses.flatMap(({ limits }) => limits.map(({ id }) => id))],
  );
  const stored = new Map(rows.map((row) => [row.id, row]));
  const changed = new Map<string, Count>();
  const waits = guesses.map(({ limits, isWrong }) => {
    const counts = limits.map(
      ({ id, seconds }) => changed.get(id) ?? stored.get(id) ?? { id, wrong: 0, secondsLeft: seconds },
    );
    const full = counts.filter(({ wrong }, index) => wrong >= limits[index]!.most);
    if (isWrong && !full.length)
      for (const count of counts) changed.set(count.id, { ...count, wrong: count.wrong + 1 });
    return Math.max(0, ...full.map(({ secondsLeft }) => secondsLeft));
  });
  return { waits, changed: [...changed.values()] };
}
