/** One hot resource, sold through one node and through two. The same connections are divided between them. */
import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { startPrivateCluster } from '#libs/database/private-cluster.js';
import { Connection } from './connection.js';
import { holdfast } from './designs/holdfast.js';
import { applyLoad } from './load.js';
import { startServerProcess } from './server-process.js';
import { sql } from './sql.js';
import { catalogueOf, hold, showByShow } from './workload.js';

const DATA_DIR = '.data/bench-nodes';
const CONNECTIONS = 64;
const WARM_UP_SECONDS = 4;
const TARGET = 0.6;

const seconds = Number(parseArgs({ options: { seconds: { type: 'string', default: '10' } } }).values.seconds);
if (!(seconds > 0)) {
  console.error('--seconds must be a positive number.');
  process.exit(1);
}
const catalogue = catalogueOf(1, showByShow);

/** Any answer but 201, such as a conflict that reached a client, fails the run. */
async function trial(clusterUrl: string, nodeCount: number) {
  const database = `trial_${randomBytes(8).toString('hex')}`;
  const [databaseUrl, adminKey] = [new URL(database, clusterUrl).href, randomBytes(24).toString('hex')];
  await sql(clusterUrl, `create database ${database}`);
  const start = () =>
    startServerProcess(holdfast.command(catalogue), { DATABASE_URL: databaseUrl, ADMIN_API_KEY: adminKey });
  const nodes = await Promise.all(Array.from({ length: nodeCount }, start));
  const servers = nodes.map(({ origin }) => ({ origin, adminKey, databaseUrl }));

  try {
    const key = await holdfast.setUp(servers[0]!, catalogue);
    let customers = 0;
    const visit = (api: Connection) => api.expect(201, hold(catalogue, customers++)).then(() => 1);
    const load = (duration: number) =>
      Promise.all(
        servers.map(async (server) => {
          const apis = Array.from(
            { length: CONNECTIONS / nodeCount },
            () => new Connection(server.origin, key),
          );
          const figures = await applyLoad(apis, duration, visit);
          await Promise.all([holdfast.catchUp!(server), ...apis.map((api) => api.close())]);
          return figures;
        }),
      );

    await load(WARM_UP_SECONDS);
    await sql(databaseUrl, 'analyze');
    const startedAt = performance.now();
    const loads = await load(seconds);
    const elapsed = (performance.now() - startedAt) / 1_000;

    const stored = await holdfast.countBookings(servers[0]!);
    if (stored !== customers)
      throw new Error(`${customers} bookings were acknowledged, but ${stored} stored.`);
    const each = loads.map(
      ({ visits, p99Ms }) => `${Math.round(visits / elapsed)}/s, p99 ${Math.round(p99Ms)} ms`,
    );
    const rate = loads.reduce((sum, { visits }) => sum + visits, 0) / elapsed;
    console.log(`${nodeCount} node(s): ${Math.round(rate)} holds/s (${each.join('; ')})`);
    return rate;
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
  }
}

const cluster = await startPrivateCluster(DATA_DIR);
try {
  const one = await trial(cluster.url, 1);
  const kept = (await trial(cluster.url, 2)) / one;
  console.log(`Two nodes keep ${Math.round(100 * kept)}% of one node's rate; the target is ${100 * TARGET}%.
${seconds} s each on ${availableParallelism()} ${process.arch} cores. Rates include the catch-up of read models.`);
} finally {
  await cluster.stop();
  await rm(DATA_DIR, { recursive: true });
}
