import type { Interval } from '#libs/domain/time.js';
import type { ReadDb } from '../tables.js';
import { EVERY_DAY, firstDay, lastDay } from './replay-index.js';

/** The first `limit` versions that bear on a window, in order. */
export async function versionsBearingOn(db: ReadDb, resourceId: string, window: Interval, limit: number) {
  const versions = db
    .selectFrom('replay_index')
    .select('version')
    .distinct()
    .where('resource_id', '=', resourceId)
    .where((eb) => eb('day', '=', EVERY_DAY).or(eb.between('day', firstDay(window), lastDay(window))))
    .orderBy('version')
    .limit(limit);
  const { all } = await db
    .selectFrom(versions.as('found'))
    .select(({ fn }) => fn.agg<number[] | null>('array_agg', ['version']).orderBy('version').as('all'))
    .executeTakeFirstOrThrow();
  return all ?? [];
}
