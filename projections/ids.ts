import { sql } from 'kysely';

/** The id of a booking or a payment is its cart's, "-" and more, so a cart is one range of a primary key. */
export const inCart = (cartId: string) => sql<boolean>`(id > ${`${cartId}-`} and id < ${`${cartId}.`})`;

export const withId = (ids: Iterable<string>) => sql<boolean>`id = any(${[...new Set(ids)]})`;

/** The rows' states, in the order of these ids. */
export function inOrderOf<State>(ids: string[], rows: { id: string; state: State }[]) {
  const states = new Map(rows.map(({ id, state }) => [id, state]));
  return ids.flatMap((id) => states.get(id) ?? []);
}
