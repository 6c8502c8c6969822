import { setTimeout as sleep } from 'node:timers/promises';
import { holdfast, metricsOf, SERVE } from '../designs/holdfast.js';
import { Crowd, forSeconds } from '../load/crowd.js';
import { withDatabase, withServers } from '../load/installation.js';
import { scenarios } from '../load/scenarios.js';
import { median } from '../tools/statistics.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';

/** Not a multiple of the projector's interval, so that samples fall on every part of its round. */
const SAMPLE_EVERY_MS = 470;
const LAG = 'holdfast_lag_seconds{follower="projections"}';

/**
 * Full load for minutes, while the service's own metrics are sampled. No hold lapses meanwhile, so every booking
 * stays in the resource's state: the worst case for memory.
 */
export const soak = (clusterUrl: string, seconds: number, bookings: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, (databaseUrl) =>
    withServers(databaseUrl, SERVE, {}, async ([server]) => {
      const { catalogue, connections, visit } = scenarios.hot;
      const crowd = new Crowd([server], await holdfast.setUp(server, catalogue), connections);
      const goesOn = forSeconds(seconds);
      const lagsMs: number[] = [];
      let residentMb = 0;

      async function watch() {
        do {
          await sleep(SAMPLE_EVERY_MS);
          const metric = await metricsOf(server);
          lagsMs.push(metric(LAG) * 1_000);
          if (crowd.bookings <= bookings)
            residentMb = Math.max(residentMb, metric('process_resident_memory_bytes') / 1e6);
        } while (goesOn());
      }
      const [{ visits, p99Ms }] = await Promise.all([crowd.come(visit, catalogue, goesOn), watch()]).finally(
        () => crowd.leave(),
      );

      const fifth = Math.ceil(lagsMs.length / 5);
      const [early, late] = [median(lagsMs.slice(0, fifth)), median(lagsMs.slice(-fifth))];
      const load = `${format(visits / seconds)} holds/s for ${seconds} s, p99 ${format(p99Ms)} ms`;
      const live = `${format(Math.min(bookings, visits))} live holds on one resource`;
      return [
        { work: 'Worst read-model lag', basis: load, value: Math.max(...lagsMs), unit: ' ms', atMost: 1_000 },
        { ...ratio('Median lag: the last fifth against the first', late, early, ' ms'), atMost: 1.5 },
        { work: 'Resident memory at full load', basis: live, value: residentMb, unit: ' MB', atMost: 512 },
      ];
    }),
  );
