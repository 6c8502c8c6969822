import { rm } from 'node:fs/promises';

/** Jest's globalTeardown. */
export default async function stopCluster() {
  const { cluster, dataDir } = globalThis.testCluster;
  await cluster.stop();
  await rm(dataDir, { recursive: true });
}
