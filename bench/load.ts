import { createHistogram } from 'node:perf_hooks';
import type { Connection } from './connection.js';

export interface Load {
  visits: number;
  bookings: number;
  p50Ms: number;
  p99Ms: number;
}

/**
 * Keeps every connection busy with one visit after another. The last visits are awaited and not cut off, so
 * that what was acknowledged can be compared exactly with what was stored.
 */
export async function applyLoad(
  connections: Connection[],
  seconds: number,
  visit: (api: Connection) => Promise<number>,
): Promise<Load> {
  const latencyNs = createHistogram();
  const deadline = performance.now() + seconds * 1000;
  let bookings = 0;

  async function keepBusy(api: Connection) {
    do {
      const startedAt = process.hrtime.bigint();
      const acknowledged = await visit(api);
      latencyNs.record(process.hrtime.bigint() - startedAt);
      bookings += acknowledged;
    } while (performance.now() < deadline);
  }
  await Promise.all(connections.map(keepBusy));

  const percentileMs = (percentile: number) => latencyNs.percentile(percentile) / 1e6;
  return { visits: latencyNs.count, bookings, p50Ms: percentileMs(50), p99Ms: percentileMs(99) };
}
