/** The demo's key is saved only once all its sample data is in, so it also tells a whole load from an interrupted one. */
import type pg from 'pg';

/** The key of an earlier load. If there is none, whatever an interrupted one left is dropped. */
export async function resumeDemo(pool: pg.Pool) {
  await pool.query('create table if not exists public.loaded (admin_key text not null)');
  const [loaded] = (await pool.query<{ admin_key: string }>('select * from public.loaded')).rows;
  if (!loaded) await pool.query('drop schema if exists holdfast, holdfast_read, holdfast_jobs cascade');
  return loaded?.admin_key;
}

export async function noteDemoLoaded(pool: pg.Pool, adminKey: string) {
  await pool.query('insert into public.loaded values ($1)', [adminKey]);
}
