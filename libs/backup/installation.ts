import type pg from 'pg';
import type { Position } from '#libs/event-store/event-store.js';

export const TRIAL_SCHEMA =
  'alter table holdfast.installation add column trial boolean not null default false';

/** Whether a database that Holdfast has set up holds anything, and whether a node has worked on it in the last seconds. */
export async function useOf(pool: pg.Pool) {
  const { rows } = await pool.query<{ filled: boolean; served: boolean }>(
    `select position <> '0' or exists (select from holdfast.events) as filled,
       exists (select from holdfast.job_workers where seen_at > now() - interval '6 s') as served
     from holdfast.reactions_checkpoint`,
  );
  return rows[0]!;
}

/** Says where a store that has just been filled takes up its work. */
export async function resumeFrom(
  transaction: pg.ClientBase,
  {
    handledTo,
    stripeEventsReadAt,
    trial,
  }: { handledTo: Position; stripeEventsReadAt: number; trial: boolean },
) {
  await transaction.query('update holdfast.reactions_checkpoint set position = $1', [handledTo]);
  await transaction.query(
    'update holdfast.installation set stripe_events_read_at = least(stripe_events_read_at, $1), trial = $2',
    [stripeEventsReadAt, trial],
  );
}
