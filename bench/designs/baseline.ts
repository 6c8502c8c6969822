import { sql } from '../tools/sql.js';
import { resourceIdsOf } from '../tools/workload.js';
import type { Design } from './design.js';

interface Baseline {
  pool: { hot: number; spread: number };
  /** A query that counts its bookings. */
  count: string;
}

/** Drives one of the servers in ../baselines. They have no catalogue API, so it writes their tables itself. */
export const baseline = (name: string, { pool, count }: Baseline): Design => ({
  command: ({ offerings }) => [
    `dist/bench/baselines/${name}.js`,
    String(offerings.length === 1 ? pool.hot : pool.spread),
  ],

  async setUp({ databaseUrl, adminKey }, catalogue) {
    const draws = catalogue.offerings.flatMap(({ id, resourceIds }) =>
      resourceIds.map((resource_id) => ({ id, resource_id })),
    );
    await sql(databaseUrl, 'insert into resources (id, capacity) select unnest($1::text[]), $2', [
      resourceIdsOf(catalogue),
      catalogue.capacity,
    ]);
    await sql(
      databaseUrl,
      'insert into offerings select * from json_populate_recordset(null::offerings, $1)',
      [JSON.stringify(draws)],
    );
    return adminKey;
  },

  countBookings: async ({ databaseUrl }) => Number((await sql(databaseUrl, count))[0]?.count),
});
