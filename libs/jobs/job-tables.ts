import type pg from 'pg';
import type { Position } from '#libs/event-store/event-store.js';

export const JOBS_SCHEMA = `
create table holdfast.reactions_checkpoint (position text not null);
insert into holdfast.reactions_checkpoint values ('0');
create table holdfast.job_workers (id text primary key, seen_at timestamptz not null);`;

/** The schema of the queue's own tables. */
export const JOBS = 'holdfast_jobs';

/**
 * When a job is queued under the key of one that is running, the library takes the key from the running one and
 * uses up its attempts. If that one then fails it looks given up, though the newer job does its work. This flag
 * tells it from a job that never had a key.
 */
export const KEYED = 'keyed';

/** The first release set no such flag. These were its reactions whose jobs all had a key. */
export const FLAG_EARLIER_JOBS = `
do $$ begin
  if to_regclass('${JOBS}._private_jobs') is not null then
    update ${JOBS}._private_jobs set flags = '{"${KEYED}": true}' where task_id in (
      select id from ${JOBS}._private_tasks where identifier in ('stripe', 'serve-queue', 'count-in-limit'));
  end if;
end $$`;

export async function reactionsCheckpoint(pool: pg.Pool) {
  return (await pool.query<{ position: Position }>('table holdfast.reactions_checkpoint')).rows[0]!.position;
}
