import type { Request } from './connection.js';

const HOUR_MS = 3_600_000;
const HOURS_ON_SALE = 365 * 24;
/** Shares no factor with the hours on sale, so it visits them all, in no convenient order. */
const STRIDE = 2_999;

/** Each offering draws one unit from each of its resources. */
export interface Catalogue {
  offerings: { id: string; resourceIds: string[]; holdSeconds?: number }[];
  capacity: number;
  demand: Demand;
}

/** By default the capacity never runs out, so that every design does the work of accepting every hold. */
export function catalogueOf(
  resources: number,
  demand: Demand,
  { capacity = 1_000_000, drawsEach = 1 } = {},
): Catalogue {
  const ids = Array.from({ length: resources }, (_, index) => `room-${index}`);
  const offerings = ids.map((id, index) => ({
    id,
    resourceIds: Array.from({ length: drawsEach }, (_, draw) => ids[(index + draw * 7) % resources]!),
  }));
  return { offerings, capacity, demand };
}

export const resourceIdsOf = ({ offerings }: Catalogue) => [
  ...new Set(offerings.flatMap(({ resourceIds }) => resourceIds)),
];

const opening = (Math.ceil(Date.now() / HOUR_MS) + 24) * HOUR_MS;
const hours = Array.from({ length: HOURS_ON_SALE + 1 }, (_, hour) =>
  new Date(opening + hour * HOUR_MS).toISOString(),
);

/** Which hour of the coming year the nth customer wants. */
export type Demand = (n: number) => number;

export const SEATS_PER_SHOW = 1_000;

/**
 * A rush: everyone wants the same show until it has sold so many seats, then the next. With no next show
 * the lock design would re-read ever more rows, and a run would measure only how long it had lasted.
 */
export const showByShow: Demand = (n) => Math.floor(n / SEATS_PER_SHOW) % HOURS_ON_SALE;

/** The lock design's best case: it finds next to nothing to re-read. */
export const scattered: Demand = (n) => (n * STRIDE) % HOURS_ON_SALE;

/** The nth customer's hold: one hour, of each offering in turn. */
export function hold({ offerings, demand }: Catalogue, n: number): Request {
  const hour = demand(n);
  return {
    method: 'POST',
    path: '/v1/holds',
    body: {
      offeringId: offerings[n % offerings.length]!.id,
      customerId: `customer-${n}`,
      startsAt: hours[hour],
      endsAt: hours[hour + 1],
    },
  };
}
