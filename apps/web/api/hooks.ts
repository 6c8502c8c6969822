import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from './client.js';
import type { Answer, GetPath, Item, ListPath, Params } from './types.js';

export const PAGE_SIZE = 25;

/** The most choices that a drop-down lists. */
export const MAX_CHOICES = 1_000;

/** For names and other things that seldom change. A write from this tab still refreshes them. */
export const SELDOM = { staleTime: 60_000, refetchInterval: false } as const;

type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

const get = api.GET as (path: string, init: object) => Parameters<typeof unwrap>[0];

export function useGet<Path extends GetPath>(
  path: Path,
  params?: Params<Path>,
  options?: Options<Answer<Path>>,
) {
  return useQuery<Answer<Path>>({
    queryKey: [path, params],
    queryFn: () => unwrap(get(path, { params })) as Promise<Answer<Path>>,
    ...options,
  });
}

/** One page of a list at a time. Other filters start again from the first. */
export function usePages<Path extends ListPath>(path: Path, params?: Params<Path>, limit = PAGE_SIZE) {
  const filters = JSON.stringify(params);
  const [trail, setTrail] = useState({ filters, cursors: [] as string[] });
  const cursors = trail.filters === filters ? trail.cursors : [];
  const query = useGet(path, {
    ...params,
    query: { ...params?.query, limit, after: cursors.at(-1) },
  } as Params<Path>);
  const { items, next } = (query.data ?? {}) as { items?: Item<Path>[]; next?: string | null };
  return {
    query,
    items,
    number: cursors.length + 1,
    back: cursors.length ? () => setTrail({ filters, cursors: cursors.slice(0, -1) }) : undefined,
    forward: next ? () => setTrail({ filters, cursors: [...cursors, next] }) : undefined,
  };
}
