import type pg from 'pg';

/** Messages that wait for another attempt, with the latest error, and those made since an instant that have failed for good. */
export async function mailBacklog(pool: pg.Pool, since: number) {
  const { rows } = await pool.query<{ retrying: number; givenUp: number; error: string | null }>(
    `select
       (select count(*) from holdfast.messages where status = 'retrying') as retrying,
       (select count(*) from holdfast.messages where status = 'failed' and created_at > $1) as "givenUp",
       (select error from holdfast.messages where status = 'retrying' order by serial desc limit 1)`,
    [since],
  );
  return rows[0]!;
}
