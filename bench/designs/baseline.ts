import { sql } from '../sql.js';
import type { Design } from './design.js';

/** Drives one of the servers in ../baselines. They have no catalogue API, so it writes their tables itself. */
export const baseline = (name: string, poolSize: { hot: number; spread: number }): Design => ({
  command: ({ ids }) => [
    `dist/bench/baselines/${name}.js`,
    String(ids.length === 1 ? poolSize.hot : poolSize.spread),
  ],

  async setUp({ databaseUrl, adminKey }, { ids, capacity }) {
    await sql(databaseUrl, 'insert into resources (id, capacity) select unnest($1::text[]), $2', [
      ids,
      capacity,
    ]);
    await sql(databaseUrl, 'insert into offerings (id, resource_id) select id, id from resources');
    return adminKey;
  },

  async countBookings({ databaseUrl }) {
    const [row] = await sql<{ count: string }>(databaseUrl, 'select count(*) from holds');
    return Number(row?.count);
  },
});
