import stopCluster from '../support/stop-cluster.js';

/** Jest's globalTeardown. */
export default async function stop() {
  const { double, pgBouncer } = globalThis.deployments;
  double?.close();
  await pgBouncer?.stop();
  await stopCluster();
}
