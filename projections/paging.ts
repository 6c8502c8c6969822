import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import { invalid } from '#libs/domain/refusal.js';

export interface PageRequest {
  readonly limit: number;
  readonly after?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly next: string | null;
}

const Cursor = z.tuple([z.string().regex(/^\d{1,15}$/), z.string().regex(/^[\w-]{1,100}$/)]);
export type Cursor = z.output<typeof Cursor>;

export function cursorOf(after: string | undefined): Cursor | undefined {
  if (after === undefined) return undefined;
  const cursor = Cursor.safeParse(after.split('.'));
  if (!cursor.success) throw invalid('after', 'Expected the `next` of an earlier page');
  return cursor.data;
}

/** Takes a page in the order of a number and then an id. It seeks, so a late page costs what the first does. */
export async function pageOf<Tables, From extends keyof Tables, Row extends { id: string }>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { limit, after }: PageRequest,
  { rank, id = 'id', newestFirst }: { rank?: string; id?: string; newestFirst?: boolean } = {},
): Promise<Page<Row>> {
  const order = (rank ? [rank, id] : [id]).map((column): Expression<unknown> => sql.ref(column));
  const cursor = cursorOf(after);
  if (cursor) {
    const past = sql.raw(newestFirst ? '<' : '>');
    query = query.where(
      sql<boolean>`(${sql.join(order)}) ${past} (${sql.join(cursor.slice(-order.length))})`,
    );
  }
  for (const column of order) query = query.orderBy(column, newestFirst ? 'desc' : 'asc');

  const ranked = query.select((rank ? sql.ref<number>(rank) : sql.lit(0)).as('rank'));
  const rows = (await ranked.limit(limit + 1).execute()) as (Row & { rank: number })[];
  const last = rows[limit - 1];
  return { items: rows.slice(0, limit), next: rows.length > limit ? `${last!.rank}.${last!.id}` : null };
}

export const mapPage = <From, To>({ items, next }: Page<From>, map: (item: From) => To): Page<To> => ({
  items: items.map(map),
  next,
});

/** The items of every page in turn. */
export async function* everyPage<Item>(limit: number, read: (page: PageRequest) => Promise<Page<Item>>) {
  let after: string | undefined;
  do {
    const { items, next } = await read({ limit, after });
    yield items;
    after = next ?? undefined;
  } while (after);
}

const IDS_PER_PAGE = 1_000;

/** Reads the things with these ids, a page at a time. It holds no connection between pages, so a slow reader costs nothing. */
export async function* inPages<Item>(ids: string[], read: (ids: string[]) => Promise<Item[]>) {
  for (let first = 0; first < ids.length; first += IDS_PER_PAGE)
    yield await read(ids.slice(first, first + IDS_PER_PAGE));
}

export async function* mapPages<From, To>(
  pages: AsyncIterable<From[]>,
  map: (page: From[]) => To[] | Promise<To[]>,
) {
  for await (const page of pages) yield await map(page);
}
