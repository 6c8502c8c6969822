import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Starts `perSecond` visits a second, on time however slow the earlier ones are. Each wait is counted
 * from the start of its visit, so a stall counts against everyone who came during it.
 */
export async function steadily(perSecond: number, seconds: number, visit: (n: number) => Promise<unknown>) {
  const waitNs = createHistogram();
  const timed = async (n: number) => {
    const startedAt = process.hrtime.bigint();
    await visit(n);
    waitNs.record(process.hrtime.bigint() - startedAt);
  };
  const visits: Promise<void>[] = [];
  const startedAt = performance.now();
  for (let n = 0; n < perSecond * seconds; n++) {
    const earlyMs = startedAt + (n * 1_000) / perSecond - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    const visiting = timed(n);
    // A failure is reported below, once all have been started.
    visiting.catch(() => {});
    visits.push(visiting);
  }
  await Promise.all(visits);
  return {
    seconds: Math.max(seconds, (performance.now() - startedAt) / 1_000),
    p99Ms: waitNs.percentile(99) / 1e6,
    worstMs: waitNs.max / 1e6,
  };
}
