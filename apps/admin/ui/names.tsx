import { SELDOM, useGet } from '../api/hooks.js';
import type { Booking } from '../api/types.js';

// A booking outlasts its offering and its resource, and this route still names them.

export const OfferingName = ({ id }: { id: string }) =>
  useGet('/v1/names', { query: { offeringIds: [id] } }, SELDOM).data?.offerings[0]?.name ?? id;

/** With a booking, it is the resource that was booked, even if a new one has taken its id. */
export function ResourceName({ id, of }: { id: string; of?: Pick<Booking, 'resourceGenerations'> }) {
  const named = useGet('/v1/names', { query: { resourceIds: [id] } }, SELDOM).data?.resources[0];
  return (of && named?.formerNames?.[of.resourceGenerations?.[id] ?? 0]) ?? named?.name ?? id;
}

const MAX_NAMES = 200;

/** Looks up the people on one page in one request. Someone unnamed or erased goes by their id. */
export function useCustomerNames(rows: readonly { customerId: string }[] = []) {
  const ids = [...new Set(rows.map(({ customerId }) => customerId))].sort().slice(0, MAX_NAMES);
  const { data } = useGet(
    '/v1/customers',
    { query: { ids, limit: ids.length } },
    { ...SELDOM, enabled: ids.length > 0 },
  );
  return (id: string) => data?.items.find((customer) => customer.id === id)?.name ?? id;
}
