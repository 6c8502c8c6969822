import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Worker } from 'node:worker_threads';
import type { Server } from '../designs/design.js';
import { startServerProcess } from '../tools/server-process.js';
import { sql } from '../tools/sql.js';

export interface Layout {
  nodes?: number;
  /** Added to each request to the database. */
  distanceMs?: number;
}

/** Lends `work` a new database, so that no measurement pays for another's leftovers. */
export async function withDatabase<Result>(
  clusterUrl: string,
  work: (databaseUrl: string) => Promise<Result>,
) {
  const database = `trial_${randomBytes(8).toString('hex')}`;
  await sql(clusterUrl, `create database ${database}`);
  try {
    return await work(new URL(database, clusterUrl).href);
  } finally {
    await sql(clusterUrl, `drop database ${database} with (force)`);
  }
}

/** Lends `work` freshly started servers. `command` is Node's arguments. */
export async function withServers<Result>(
  databaseUrl: string,
  command: string[],
  { nodes = 1, distanceMs }: Layout,
  work: (servers: [Server, ...Server[]]) => Promise<Result>,
) {
  const adminKey = randomBytes(24).toString('hex');
  const running: { stop(): Promise<unknown> }[] = [];
  try {
    const proxy = distanceMs ? await startProxy(databaseUrl, distanceMs) : undefined;
    if (proxy) running.push(proxy);
    const start = async (): Promise<Server> => {
      const env = { DATABASE_URL: proxy?.url ?? databaseUrl, ADMIN_API_KEY: adminKey };
      const server = await startServerProcess(command, env);
      running.unshift(server);
      return { origin: server.origin, adminKey, databaseUrl };
    };
    const servers: [Server, ...Server[]] = [await start()];
    while (servers.length < nodes) servers.push(await start());
    return await work(servers);
  } finally {
    for (const each of running) await each.stop();
  }
}

/** In a thread of its own, so that the load cannot add to the delay. */
async function startProxy(databaseUrl: string, delayMs: number) {
  const url = new URL(databaseUrl);
  const workerData = { host: url.hostname, port: Number(url.port), delayMs };
  const worker = new Worker('./dist/bench/distance.js', { workerData });
  const [{ port }] = (await once(worker, 'message')) as [AddressInfo];
  url.port = String(port);
  return { url: url.href, stop: () => worker.terminate() };
}
