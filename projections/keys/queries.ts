import { pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export const listKeys = (db: ReadDb, page: PageRequest) =>
  pageOf(db.selectFrom('api_keys').select(['id', 'state']), page, { rank: 'created_at' });
