import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api, unwrap } from './client.js';
import { setClock } from './clock.js';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  async queryFn() {
    const { now, ...site } = await unwrap(api.GET('/v1/public/site'));
    setClock(now);
    return site;
  },
  staleTime: 60_000,
});

/** The business, and what this installation can do. */
export const useSite = () => useSuspenseQuery(siteQuery).data;

export const offeringQuery = (id: string, locale: string) =>
  queryOptions({
    queryKey: ['offering', id, locale],
    queryFn: () =>
      unwrap(api.GET('/v1/public/offerings/{id}', { params: { path: { id }, query: { locale } } })),
    staleTime: 30_000,
  });
