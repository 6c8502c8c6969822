import { useOffering, useResource } from '../api/catalogue.js';
import { SELDOM, useGet } from '../api/hooks.js';

export const OfferingName = ({ id }: { id: string }) => useOffering(id).data?.name ?? id;

export const ResourceName = ({ id }: { id: string }) => useResource(id).data?.name ?? id;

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
