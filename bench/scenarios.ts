import { randomUUID } from 'node:crypto';
import type { Connection } from './connection.js';
import type { DesignName } from './designs/index.js';
import { catalogueOf, hold, scattered, showByShow, type Catalogue } from './workload.js';

export interface Scenario {
  name: string;
  title: string;
  catalogue: Catalogue;
  connections: number;
  designs: DesignName[];
  /** The scenario that this one adds a cost to, and is compared with. */
  variantOf?: string;
  /** What the nth customer does, timed as a whole. Resolves to the number of bookings acknowledged. */
  visit: (api: Connection, catalogue: Catalogue, n: number) => Promise<number>;
}

const hot: Scenario = {
  name: 'hot',
  title: 'One hot resource, show by show',
  catalogue: catalogueOf(1, showByShow),
  connections: 64,
  designs: ['holdfast', 'lock', 'counter'],
  async visit(api, catalogue, n) {
    await api.expect(201, hold(catalogue, n));
    return 1;
  },
};

const hotScattered: Scenario = {
  ...hot,
  name: 'hot-scattered',
  title: 'One hot resource, scattered hours',
  catalogue: catalogueOf(1, scattered),
};

const spread: Scenario = {
  ...hot,
  name: 'spread',
  title: '1,000 resources',
  catalogue: catalogueOf(1_000, scattered),
};

const withKeys = (plain: Scenario): Scenario => ({
  ...plain,
  name: `${plain.name}-keys`,
  title: `${plain.title}, idempotency keys`,
  designs: ['holdfast'],
  variantOf: plain.name,
  async visit(api, catalogue, n) {
    await api.expect(201, { ...hold(catalogue, n), headers: { 'idempotency-key': randomUUID() } });
    return 1;
  },
});

export const scenarios: Scenario[] = [
  hot,
  withKeys(hot),
  hotScattered,
  spread,
  withKeys(spread),
  { ...hotScattered, name: 'one-client', title: 'One client at a time', connections: 1 },
];
