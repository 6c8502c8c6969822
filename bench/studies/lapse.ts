import { setTimeout as sleep } from 'node:timers/promises';
import { openPool } from '#libs/database/pool.js';
import { holdfast, SERVE } from '../designs/holdfast.js';
import { Crowd, forSeconds } from '../load/crowd.js';
import { withDatabase, withServers } from '../load/installation.js';
import { placeHold, type Visit } from '../load/scenarios.js';
import { sql } from '../tools/sql.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { type Catalogue, showByShow } from '../tools/workload.js';

const CALM_SECONDS = 5;
const SLOWEST_HOLDS_A_SECOND = 4_000;

const heldFor = (...seconds: number[]): Catalogue => ({
  offerings: seconds.map((holdSeconds) => ({
    id: `held-${holdSeconds}`,
    resourceIds: ['pool'],
    holdSeconds,
  })),
  capacity: 1_000_000,
  demand: showByShow,
});
const lasting = heldFor(3_600);

/** Many holds lapse within one second, while other customers go on buying from the same resource. */
export const lapse = (clusterUrl: string, holds: number, connections: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, (databaseUrl) =>
    withServers(databaseUrl, SERVE, {}, async ([server]) => {
      const longest = Math.ceil(holds / SLOWEST_HOLDS_A_SECOND) + CALM_SECONDS + 2;
      const countdown = Array.from({ length: longest }, (_, index) => index + 1);
      const key = await holdfast.setUp(server, heldFor(...countdown, 3_600));
      const deadline = Date.now() + longest * 1_000;
      const holdUntilDeadline: Visit = (api, _, n) =>
        placeHold(api, heldFor(Math.ceil((deadline - Date.now()) / 1_000)), n);

      const [early, others] = [new Crowd([server], key, 64), new Crowd([server], key, connections)];
      try {
        await early.come(holdUntilDeadline, lasting, () => early.customers < holds);
        await holdfast.catchUp(server);
        await sql(databaseUrl, 'analyze');
        const spareMs = deadline - CALM_SECONDS * 1_000 - Date.now();
        if (spareMs < 0) throw new Error('The holds were placed too slowly to lapse together.');
        await sleep(spareMs);
        const calm = await others.come(placeHold, lasting, forSeconds(CALM_SECONDS));

        let sweeping = true;
        const [during] = await Promise.all([
          others.come(placeHold, lasting, () => sweeping),
          untilSwept(databaseUrl, deadline + 2_000).finally(() => (sweeping = false)),
        ]);
        const work = `${format(holds)} holds lapse at once: p99 of ${connections} other connections against calm`;
        const verdict = ratio(work, during.p99Ms, calm.p99Ms, ' ms');
        const basis = `${verdict.basis}; swept in ${format((Date.now() - deadline) / 1_000, 0)} s`;
        return [{ ...verdict, basis, atMost: 2 }];
      } finally {
        await Promise.all([early.leave(), others.leave()]);
      }
    }),
  );

async function untilSwept(databaseUrl: string, dueBy: number) {
  const pool = openPool(databaseUrl);
  const soonest = 'select min(due_at) <= $1 as due from holdfast_read.bookings';
  try {
    while ((await pool.query<{ due: boolean }>(soonest, [dueBy])).rows[0]!.due) await sleep(200);
  } finally {
    await pool.end();
  }
}
