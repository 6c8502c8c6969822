import { randomBytes } from 'node:crypto';
import { Connection } from './connection.js';
import type { Design, Server } from './designs/design.js';
import { applyLoad } from './load.js';
import type { Scenario } from './scenarios.js';
import { startServerProcess } from './server-process.js';
import { sql } from './sql.js';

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

/** One design in one scenario. It has a new database and process, so no trial pays for another's leftovers. */
export async function runTrial(
  clusterUrl: string,
  design: Design,
  scenario: Scenario,
  options: TrialOptions,
): Promise<Figures> {
  const database = `trial_${randomBytes(8).toString('hex')}`;
  const databaseUrl = new URL(database, clusterUrl).href;
  const adminKey = randomBytes(24).toString('hex');
  const command = [...(options.profile ? ['--cpu-prof'] : []), ...design.command(scenario.catalogue)];

  await sql(clusterUrl, `create database ${database}`);
  const running = await startServerProcess(command, { DATABASE_URL: databaseUrl, ADMIN_API_KEY: adminKey });
  try {
    return await measure({ origin: running.origin, adminKey, databaseUrl }, design, scenario, options);
  } finally {
    await running.stop();
    await sql(clusterUrl, `drop database ${database} with (force)`);
  }
}

async function measure(
  server: Server,
  design: Design,
  scenario: Scenario,
  options: TrialOptions,
): Promise<Figures> {
  const key = await design.setUp(server, scenario.catalogue);
  const connections = Array.from({ length: scenario.connections }, () => new Connection(server.origin, key));
  let customers = 0;
  const visit = (api: Connection) => scenario.visit(api, scenario.catalogue, customers++);

  try {
    const warmUp = await applyLoad(connections, options.warmUp, visit);
    await design.catchUp?.(server);
    // Autovacuum would have given a running service its statistics, but comes too late for a short trial.
    await sql(server.databaseUrl, 'analyze');

    const startedAt = performance.now();
    const { visits, bookings, p50Ms, p99Ms } = await applyLoad(connections, options.seconds, visit);
    const answeredAt = performance.now();
    await design.catchUp?.(server);
    const endedAt = performance.now();

    const acknowledged = warmUp.bookings + bookings;
    const stored = await design.countBookings(server);
    if (stored !== acknowledged)
      throw new Error(`${acknowledged} bookings were acknowledged, but ${stored} stored.`);
    return {
      perSecond: (visits * 1000) / (endedAt - startedAt),
      p50Ms,
      p99Ms,
      catchUpMs: endedAt - answeredAt,
    };
  } finally {
    await Promise.all(connections.map((api) => api.close()));
  }
}
