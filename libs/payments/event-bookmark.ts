import type pg from 'pg';

/** The instant up to which Stripe's list of events has been read. */
export async function readBookmark(pool: pg.Pool) {
  const { rows } = await pool.query<{ at: number }>(
    'select stripe_events_read_at as at from holdfast.installation',
  );
  return rows[0]!.at;
}

/** It only moves forward, whichever node finishes last. */
export async function advanceBookmark(pool: pg.Pool, instant: number) {
  await pool.query(
    'update holdfast.installation set stripe_events_read_at = $1 where stripe_events_read_at < $1',
    [instant],
  );
}
