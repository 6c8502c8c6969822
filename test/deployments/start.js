import { startDouble } from '../kurrent/double/server.js';
import startCluster from '../support/start-cluster.js';
import { findPgBouncer, startPgBouncer } from './pgbouncer.js';

/** Jest's globalSetup. A run on a real EventStoreDB leaves PgBouncer out. */
export default async function start() {
  const { env } = process;
  const program = env.EVENT_STORE_URL ? undefined : findPgBouncer();
  await startCluster();
  const [double, pgBouncer] = program
    ? [await startDouble(), await startPgBouncer(program, env.TEST_DATABASE_URL)]
    : [];
  globalThis.deployments = { double, pgBouncer };
  env.TEST_EVENT_STORE_URL = double?.url ?? env.EVENT_STORE_URL;
  env.TEST_PGBOUNCER_PORT = pgBouncer?.port;
}
