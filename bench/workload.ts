import type { Request } from './connection.js';

const HOUR_MS = 3_600_000;
const HOURS_ON_SALE = 365 * 24;
/** Shares no factor with the hours on sale, so it visits them all, in no convenient order. */
const STRIDE = 2_999;

/** Each resource has one offering, with the same id, that draws one unit from it. */
export interface Catalogue {
  ids: string[];
  capacity: number;
}

/** By default the capacity never runs out, so that every design does the work of accepting every hold. */
export function catalogueOf(resources: number, capacity = 1_000_000): Catalogue {
  return { ids: Array.from({ length: resources }, (_, index) => `room-${index}`), capacity };
}

const opening = (Math.ceil(Date.now() / HOUR_MS) + 24) * HOUR_MS;
const hours = Array.from({ length: HOURS_ON_SALE + 1 }, (_, hour) =>
  new Date(opening + hour * HOUR_MS).toISOString(),
);

/**
 * The nth customer's hold: one hour of the coming year, on each resource in turn. Were all holds for the same
 * hour, the lock design would re-read every earlier one, and the run would measure only how long it had lasted.
 */
export function hold({ ids }: Catalogue, n: number): Request {
  const hour = (n * STRIDE) % HOURS_ON_SALE;
  return {
    method: 'POST',
    path: '/v1/holds',
    body: {
      offeringId: ids[n % ids.length],
      customerId: `customer-${n}`,
      startsAt: hours[hour],
      endsAt: hours[hour + 1],
    },
  };
}
