import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { bundle, isBundleStale } from '../../scripts/bundle.js';

/** Jest's globalSetup: one server for the whole run. Jest maps no imports here, so this is the built code. */
export default async function startCluster() {
  if (isBundleStale()) await bundle();
  const dataDir = await mkdtemp(join(tmpdir(), 'holdfast-test-'));
  const cluster = await startPrivateCluster(dataDir);
  globalThis.testCluster = { cluster, dataDir };
  process.env.TEST_DATABASE_URL = cluster.url;

  // It would keep visiting the databases of tests that are over.
  const client = new pg.Client(cluster.url);
  await client.connect();
  await client.query('alter system set autovacuum = off');
  await client.query('select pg_reload_conf()');
  await client.end();
}
