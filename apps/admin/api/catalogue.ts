import { SELDOM, useAll, useGet } from './hooks.js';
import { useSession } from './session.js';
import type { Offering, Sent } from './types.js';

export const useOffering = (id = '') =>
  useGet('/v1/offerings/{id}', { path: { id } }, { ...SELDOM, enabled: !!id });

export const useResource = (id = '') =>
  useGet('/v1/resources/{id}', { path: { id } }, { ...SELDOM, enabled: !!id });

type Drawing = Pick<Sent<'/v1/offerings/{id}', 'put'>, 'draws'>;

export const resourceIdsOf = ({ draws }: Drawing) =>
  draws.flatMap(({ resourceId, anyOf }) => anyOf ?? (resourceId ? [resourceId] : []));

/** An offering keeps the time of its first resource. A group still sells when that one is deleted. */
export function useFirstResource(offering?: Drawing & Partial<Pick<Offering, 'problems'>>) {
  const ids = offering ? resourceIdsOf(offering) : [];
  const isDeleted = (id: string) =>
    offering?.problems?.some(({ code, resourceId }) => code === 'resource_deleted' && resourceId === id);
  // A limited desk can read only its own.
  const { resourceIds: own } = useSession();
  const readable = ids.filter((id) => own?.includes(id) ?? true);
  return useResource(readable.find((id) => !isDeleted(id)) ?? readable[0]);
}

export const useZoneOf = (offering?: Drawing) => useFirstResource(offering).data?.timeZone ?? 'UTC';

export const useResources = () => useAll('/v1/resources').data;

export const useOfferings = (resourceId?: string) => useAll('/v1/offerings', { query: { resourceId } }).data;

export const choicesOf = (things: { id: string; name: string }[] = []) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** Everyone who owns a resource or has an owner's key, with what they own. */
export function useOwners() {
  const resources = useResources() ?? [];
  const keys = useAll('/v1/api-keys').data?.filter(({ revokedAt }) => !revokedAt) ?? [];
  const ids = new Set([...resources, ...keys].flatMap(({ ownerId }) => ownerId ?? []));
  return [...ids].sort().map((id) => {
    const names = resources.filter(({ ownerId }) => ownerId === id).map(({ name }) => name);
    return { value: id, label: id, under: names.slice(0, 3).join(', ') };
  });
}
