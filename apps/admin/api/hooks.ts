import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import { api, unwrap } from './client.js';
import type { Answer, GetPath, Item, ListPath, Params } from './types.js';

const PAGE_SIZE = 25;

/** The most that one page of a list can hold. */
const LARGEST_PAGE = 1_000;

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

/** One page of a list at a time. The browser's history keeps the page, and other filters start from the first. */
export function usePages<Path extends ListPath>(path: Path, params?: Params<Path>, limit = PAGE_SIZE) {
  const list = JSON.stringify([path, params]);
  const location = useLocation();
  const navigate = useNavigate();
  const trails = location.state as Record<string, string[]> | null;
  const cursors = trails?.[list] ?? [];
  const turnTo = (cursors: string[]) =>
    void navigate({ search: location.search }, { replace: true, state: { ...trails, [list]: cursors } });
  const query = useGet(path, {
    ...params,
    query: { ...params?.query, limit, after: cursors.at(-1) },
  } as Params<Path>);
  const { items, next } = (query.data ?? {}) as { items?: Item<Path>[]; next?: string | null };
  return {
    query,
    items,
    number: cursors.length + 1,
    back: cursors.length ? () => turnTo(cursors.slice(0, -1)) : undefined,
    forward: next ? () => turnTo([...cursors, next]) : undefined,
  };
}

/** Every page of a list, for a drop-down or a check that must miss nothing. */
export function useAll<Path extends ListPath>(
  path: Path,
  params?: Params<Path>,
  options?: Options<Item<Path>[]>,
) {
  return useQuery<Item<Path>[]>({
    queryKey: [path, params, 'all'],
    async queryFn() {
      const all: Item<Path>[] = [];
      let after: string | undefined;
      do {
        const query = { ...params?.query, limit: LARGEST_PAGE, after };
        const page = (await unwrap(get(path, { params: { ...params, query } }))) as {
          items: Item<Path>[];
          next: string | null;
        };
        all.push(...page.items);
        after = page.next ?? undefined;
      } while (after);
      return all;
    },
    ...SELDOM,
    ...options,
  });
}
