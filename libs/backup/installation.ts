import { setTimeout } from 'node:timers/promises';
import type pg from 'pg';
import type { Position } from '#libs/event-store/event-store.js';

export const TRIAL_SCHEMA =
  'alter table holdfast.installation add column trial boolean not null default false';

export const UNFINISHED_SCHEMA =
  'alter table holdfast.installation add column unfinished boolean not null default false';

/** Whether a database that Holdfast has set up holds anything. */
export async function isFilled(pool: pg.Pool) {
  const { rows } = await pool.query<{ filled: boolean }>(
    `select position <> '0' or exists (select from holdfast.events) as filled from holdfast.reactions_checkpoint`,
  );
  return rows[0]!.filled;
}

/** Whether a node is working on a database. One that has just stopped looks alive, so it waits for the next heartbeat. */
export async function isServed(pool: pg.Pool) {
  const sql = `select max(seen_at)::text as beat from holdfast.job_workers where seen_at > now() - interval '6 s'`;
  const lastBeat = async () => (await pool.query<{ beat: string | null }>(sql)).rows[0]!.beat;
  const first = await lastBeat();
  for (let beat = first; beat; beat = await lastBeat()) {
    if (beat !== first) return true;
    await setTimeout(200);
  }
  return false;
}

/** While this is set, neither a service nor a command will use the store. */
export async function setUnfinished(client: pg.Pool | pg.ClientBase, unfinished: boolean) {
  await client.query('update holdfast.installation set unfinished = $1', [unfinished]);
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
