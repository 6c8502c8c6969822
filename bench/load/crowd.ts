import { createHistogram } from 'node:perf_hooks';
import type { Server } from '../designs/design.js';
import { Connection } from '../tools/connection.js';
import type { Catalogue } from '../tools/workload.js';
import type { Visit } from './scenarios.js';

export const forSeconds = (seconds: number) => {
  const deadline = performance.now() + seconds * 1_000;
  return () => performance.now() < deadline;
};

/** Customers who come one after another on each connection. The connections are shared out among the servers. */
export class Crowd {
  /** How many have come so far. */
  customers = 0;
  /** How many bookings were acknowledged to them. */
  bookings = 0;
  private readonly connections: Connection[];

  constructor(servers: Server[], key: string, connections: number) {
    this.connections = Array.from(
      { length: connections },
      (_, index) => new Connection(servers[index % servers.length]!.origin, key),
    );
  }

  /** The last visits are awaited and not cut off, so that what was acknowledged can be compared with what was stored. */
  async come(visit: Visit, catalogue: Catalogue, goesOn: () => boolean) {
    const latencyNs = createHistogram();
    const keepBusy = async (api: Connection) => {
      do {
        const startedAt = process.hrtime.bigint();
        const acknowledged = await visit(api, catalogue, this.customers++);
        latencyNs.record(process.hrtime.bigint() - startedAt);
        this.bookings += acknowledged;
      } while (goesOn());
    };
    await Promise.all(this.connections.map(keepBusy));

    const percentileMs = (percentile: number) => latencyNs.percentile(percentile) / 1e6;
    return { visits: latencyNs.count, p50Ms: percentileMs(50), p99Ms: percentileMs(99) };
  }

  async leave() {
    await Promise.all(this.connections.map((api) => api.close()));
  }
}
