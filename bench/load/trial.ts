import type { Design, Server } from '../designs/design.js';
import { sql } from '../tools/sql.js';
import { Crowd, forSeconds } from './crowd.js';
import { withDatabase, withServers } from './installation.js';
import { placeHold, type Scenario } from './scenarios.js';

export interface TrialOptions {
  seconds: number;
  warmUp: number;
  profile?: boolean;
}

export interface Figures {
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  catchUpMs: number;
}

/** One design in one scenario, on a new database and in a new process. */
export function runTrial(clusterUrl: string, design: Design, scenario: Scenario, options: TrialOptions) {
  const command = [...(options.profile ? ['--cpu-prof'] : []), ...design.command(scenario.catalogue)];
  return withDatabase(clusterUrl, (databaseUrl) =>
    withServers(databaseUrl, command, scenario, (servers) => measure(servers, design, scenario, options)),
  );
}

async function measure(
  servers: [Server, ...Server[]],
  design: Design,
  { catalogue, connections, soldBefore, visit }: Scenario,
  options: TrialOptions,
): Promise<Figures> {
  const [server] = servers;
  const crowd = new Crowd(servers, await design.setUp(server, catalogue), connections);
  const catchUp = () => Promise.all(servers.map(async (each) => design.catchUp?.(each)));

  try {
    if (soldBefore) await crowd.come(placeHold, catalogue, () => crowd.customers < soldBefore);
    await crowd.come(visit, catalogue, forSeconds(options.warmUp));
    await catchUp();
    // Autovacuum would have given a running service its statistics, but comes too late for a short trial.
    await sql(server.databaseUrl, 'analyze');

    const startedAt = performance.now();
    const { visits, p50Ms, p99Ms } = await crowd.come(visit, catalogue, forSeconds(options.seconds));
    const answeredAt = performance.now();
    await catchUp();
    const endedAt = performance.now();

    const stored = await design.countBookings(server);
    if (stored !== crowd.bookings)
      throw new Error(`${crowd.bookings} bookings were acknowledged, but ${stored} stored.`);
    const perSecond = (visits * 1_000) / (endedAt - startedAt);
    return { perSecond, p50Ms, p99Ms, catchUpMs: endedAt - answeredAt };
  } finally {
    await crowd.leave();
  }
}
