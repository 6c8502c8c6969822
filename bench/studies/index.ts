import { busyMonth } from '../reads/availability.js';
import type { Verdict } from '../tools/verdict.js';
import { browsing } from './browsing.js';
import { bulkCancel } from './bulk-cancel.js';
import { door } from './door.js';
import { lapse } from './lapse.js';
import { longHistory } from './long-history.js';
import { rates } from './rates.js';
import { soak } from './soak.js';

/** Measurements that run once. `scale` shrinks their sizes and times. */
export const studies: Record<string, (clusterUrl: string, scale: number) => Promise<Verdict[]>> = {
  browsing,
  rates,
  lapse: async (clusterUrl, scale) => [
    ...(await lapse(clusterUrl, 100_000 * scale, 64)),
    ...(await lapse(clusterUrl, 100_000 * scale, 4)),
  ],
  bulk: (clusterUrl, scale) => bulkCancel(clusterUrl, 5_000 * scale),
  door: (clusterUrl, scale) => door(clusterUrl, 100_000 * scale),
  soak: (clusterUrl, scale) => soak(clusterUrl, 300 * scale, 1_000_000 * scale),
  availability: (clusterUrl, scale) => busyMonth(clusterUrl, 100_000 * scale),
  history: (clusterUrl, scale) => longHistory(clusterUrl, 1_000_000 * scale),
};
