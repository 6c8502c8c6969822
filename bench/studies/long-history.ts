import { holdfast, metricsOf, SERVE } from '../designs/holdfast.js';
import { Crowd, forSeconds } from '../load/crowd.js';
import { fillHistory } from '../load/history.js';
import { withDatabase, withServers } from '../load/installation.js';
import { placeHold } from '../load/scenarios.js';
import { monthOfAvailability } from '../reads/availability.js';
import { readsAsHistoryGrows } from '../reads/growth.js';
import { Connection } from '../tools/connection.js';
import { sql } from '../tools/sql.js';
import { median } from '../tools/statistics.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { catalogueOf, hold, scattered } from '../tools/workload.js';

const RESTARTS = 9;
const LOAD_SECONDS = 30;

/** A business with so many bookings behind it, beside one with a hundredth of them. */
export const longHistory = (clusterUrl: string, bookings: number) =>
  withDatabase(clusterUrl, (large) =>
    withDatabase(clusterUrl, async (small) => {
      await fillHistory(large, { bookings });
      await fillHistory(small, { bookings: bookings / 100 });
      await sql(clusterUrl, 'checkpoint');
      return [
        ...(await readsAsHistoryGrows(large, small)),
        ...(await monthOfAvailability(large, 'two years of bookings')),
        await firstHold(large, small),
        await memoryUnderLoad(large, bookings),
      ];
    }),
  );

export async function firstHold(largeUrl: string, smallUrl: string): Promise<Verdict> {
  const timeFirstHold = (databaseUrl: string, n: number) =>
    withServers(databaseUrl, SERVE, {}, async ([{ origin, adminKey }]) => {
      const api = new Connection(origin, adminKey);
      const startedAt = performance.now();
      await api.expect(201, hold(catalogueOf(1, scattered), n)).finally(() => api.close());
      return performance.now() - startedAt;
    });
  const eventsIn = async (databaseUrl: string) => {
    const last = `select max(version) from holdfast.events where stream = 'resource-room-0'`;
    return format((await sql<{ max: number }>(databaseUrl, last))[0]!.max);
  };

  const [large, small]: [number[], number[]] = [[], []];
  for (let n = 0; n < RESTARTS; n++) {
    large.push(await timeFirstHold(largeUrl, n));
    small.push(await timeFirstHold(smallUrl, n));
  }
  const work = `First hold after a restart: ${await eventsIn(largeUrl)} events on the resource against ${await eventsIn(smallUrl)}`;
  return { ...ratio(work, median(large), median(small), ' ms'), atMost: 2 };
}

export const memoryUnderLoad = (databaseUrl: string, bookings: number) =>
  withServers(databaseUrl, SERVE, {}, async ([server]): Promise<Verdict> => {
    const crowd = new Crowd([server], server.adminKey, 64);
    let residentMb = 0;
    for (let second = 0; second < LOAD_SECONDS; second++) {
      await crowd.come(placeHold, catalogueOf(10, scattered), forSeconds(1));
      residentMb = Math.max(residentMb, (await metricsOf(server))('process_resident_memory_bytes') / 1e6);
    }
    await Promise.all([crowd.leave(), holdfast.catchUp(server)]);
    const basis = `${format(bookings)} past bookings, then ${format(crowd.bookings)} holds in ${LOAD_SECONDS} s`;
    return { work: 'Resident memory at full load', basis, value: residentMb, unit: ' MB', atMost: 512 };
  });
