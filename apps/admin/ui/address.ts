import { useEffect } from 'react';
import { type Location, useLocation, useSearchParams } from 'react-router';
import { useBusinessZone } from '../api/session.js';
import { addDays, instantOf, isDate } from './time.js';

type Filters = Record<string, string | undefined>;

/** Filters live in the address, so a view can be bookmarked, shared and gone back to. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const filters: Filters = Object.fromEntries(params);
  const set = (changes: Filters) => setParams(queryOf({ ...filters, ...changes }), { replace: true });
  return [filters, set] as const;
}

export type Query = Record<string, string | boolean | undefined>;

export const queryOf = (query: Query) =>
  new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );

/** Anyone can type anything into an address. */
export const oneOf = <Value extends string>(values: readonly Value[], given?: string) =>
  values.find((value) => value === given);

export const dateOrNone = (given?: string) => (isDate(given) ? given : undefined);

/** The `from` and `to` of a request, for the dates in the address. Both days are included. */
export function useDateRange(given?: string) {
  const businessZone = useBusinessZone();
  const zone = given ?? businessZone;
  const [filters] = useFilters();
  const [from, to] = [dateOrNone(filters.from), dateOrNone(filters.to)];
  return { from: from && instantOf(from, zone), to: to && instantOf(addDays(to, 1), zone) };
}

const lastViews = new Map<string, Location<unknown>>();

export function useRememberedViews() {
  const location = useLocation();
  useEffect(() => void lastViews.set(location.pathname, location), [location]);
  useEffect(() => () => lastViews.clear(), []);
}

/** A link back to a list, with the filters, tab and page that it had. */
export function lastViewOf(path: string) {
  const { search = '', state } = lastViews.get(path) ?? {};
  return { to: path + search, state };
}
