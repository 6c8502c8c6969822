import { ALL_TIME, type Interval } from '#libs/domain/time.js';
import { mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

const overlapping = (db: ReadDb, resourceId: string, { startsAt, endsAt }: Interval) =>
  db
    .selectFrom('blocks')
    .where('resource_id', '=', resourceId)
    .where('ends_at', '>', startsAt)
    .where('starts_at', '<', endsAt);

const standing = (db: ReadDb, resourceId: string, window: Interval) =>
  overlapping(db, resourceId, window).where('removed', '=', false).select(['id', 'state']);

/** In order of start. */
export const listBlocks = async (db: ReadDb, resourceId: string, window: Interval, page: PageRequest) =>
  mapPage(await pageOf(standing(db, resourceId, window), page, { rank: 'starts_at' }), ({ state }) => state);

export const blocksWithin = async (db: ReadDb, resourceId: string, window: Interval) =>
  (await standing(db, resourceId, window).execute()).map(({ state }) => state);

/** Those that end after an instant, removed or not. */
export const blocksSince = (db: ReadDb, resourceId: string, instant: number) =>
  overlapping(db, resourceId, { ...ALL_TIME, startsAt: instant })
    .select(['state as block', 'removed', 'revision'])
    .orderBy('starts_at')
    .execute();
