import { randomUUID } from 'node:crypto';
import type { DesignName } from '../designs/index.js';
import type { Connection } from '../tools/connection.js';
import {
  type Catalogue,
  catalogueOf,
  hold,
  scattered,
  SEATS_PER_SHOW,
  showByShow,
} from '../tools/workload.js';
import type { Layout } from './installation.js';

/** What the nth customer does, timed as a whole. Resolves to the number of bookings acknowledged. */
export type Visit = (api: Connection, catalogue: Catalogue, n: number) => Promise<number>;

export interface Scenario extends Layout {
  title: string;
  catalogue: Catalogue;
  connections: number;
  designs: DesignName[];
  /** So many holds are placed first, and not timed. */
  soldBefore?: number;
  visit: Visit;
}

export const placeHold: Visit = async (api, catalogue, n) => {
  await api.expect(201, hold(catalogue, n));
  return 1;
};

const holdWithKey: Visit = async (api, catalogue, n) => {
  await api.expect(201, { ...hold(catalogue, n), headers: { 'idempotency-key': randomUUID() } });
  return 1;
};

const holdThenConfirm: Visit = async (api, catalogue, n) => {
  const { id } = JSON.parse(await api.expect(201, hold(catalogue, n))) as { id: string };
  await api.expect(200, { method: 'POST', path: `/v1/bookings/${id}/confirm`, body: {} });
  return 1;
};

const SOLD_OUT_SEATS = 20 * SEATS_PER_SHOW;

const askWhenSoldOut: Visit = async (api, catalogue, n) => {
  await api.expect(409, hold(catalogue, (n * SEATS_PER_SHOW) % SOLD_OUT_SEATS));
  return 0;
};

const onOneResource = { catalogue: catalogueOf(1, showByShow), connections: 64, visit: placeHold };
const onManyResources = { ...onOneResource, catalogue: catalogueOf(1_000, scattered) };

const alone = { catalogue: catalogueOf(1, scattered), connections: 1, visit: placeHold };

export const scenarios = {
  hot: { ...onOneResource, title: 'One hot resource', designs: ['holdfast', 'lock', 'counter', 'emmett'] },
  'hot-scattered': {
    ...onOneResource,
    title: 'One hot resource, scattered hours',
    catalogue: catalogueOf(1, scattered),
    designs: ['holdfast', 'lock', 'counter'],
  },
  'hot-keys': {
    ...onOneResource,
    title: 'One hot resource, idempotency keys',
    visit: holdWithKey,
    designs: ['holdfast'],
  },
  'hot-far': {
    ...onOneResource,
    title: 'One hot resource, database 1 ms away',
    distanceMs: 1,
    designs: ['holdfast', 'lock'],
  },
  'hot-two-nodes': {
    ...onOneResource,
    title: 'One hot resource, two nodes',
    nodes: 2,
    designs: ['holdfast'],
  },
  'sold-out': {
    ...onOneResource,
    title: 'Refusals, 20 shows sold out',
    catalogue: catalogueOf(1, showByShow, { capacity: SEATS_PER_SHOW }),
    soldBefore: SOLD_OUT_SEATS,
    visit: askWhenSoldOut,
    designs: ['holdfast'],
  },
  spread: {
    ...onManyResources,
    title: '1,000 resources',
    designs: ['holdfast', 'lock', 'counter', 'emmett'],
  },
  'spread-keys': {
    ...onManyResources,
    title: '1,000 resources, idempotency keys',
    visit: holdWithKey,
    designs: ['holdfast'],
  },
  confirm: {
    ...onManyResources,
    title: '1,000 resources, hold then confirm',
    visit: holdThenConfirm,
    designs: ['holdfast', 'lock'],
  },
  bundle: {
    ...onManyResources,
    title: '1,000 resources, bundles of three',
    catalogue: catalogueOf(1_000, scattered, { drawsEach: 3 }),
    designs: ['holdfast', 'lock'],
  },
  'one-client': { ...alone, title: 'One client at a time', designs: ['holdfast', 'lock'] },
  'one-client-far': {
    ...alone,
    title: 'One client, database 1 ms away',
    distanceMs: 1,
    designs: ['holdfast', 'lock'],
  },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof scenarios;
