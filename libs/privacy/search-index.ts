/**
 * Finds people by parts of their encrypted details. The index is a column of the row that holds a person's key, so
 * it is as well guarded as the key, and is erased with it. It can give false matches, so a reader decrypts the
 * details to be sure.
 */
import type pg from 'pg';
import { spellingsOfText, termsOf } from './search-terms.js';

export const SEARCH_INDEX_SCHEMA = `
alter table holdfast.person_keys
  add column fragments integer[] not null default '{}',
  add column indexed boolean not null default false,
  alter column fragments set statistics 0;
create index on holdfast.person_keys using gin (fragments) with (gin_pending_list_limit = 256);
create index on holdfast.person_keys (customer_id) where not indexed;`;

/** For when the way of spelling changes. Until someone is indexed again, every search suggests them. */
export const INDEX_EVERYONE_AGAIN = `update holdfast.person_keys set indexed = false, fragments = '{}'`;

/** A search first looks through this many people in order, which for a common fragment is quicker than the index. */
const NEARBY = 400;

/** A number for each run of so many characters. Two runs that share one only cost a wasted look. */
const runsOf = (word: string, length: number) =>
  Array.from({ length: word.length - length + 1 }, (_, start) => {
    let number = 0;
    for (let at = start; at < start + length; at++) number = (number * 1_021 + word.charCodeAt(at)) | 0;
    return number;
  });

export const fragmentsOf = (text: string) => [
  ...new Set(spellingsOfText(text).flatMap((word) => [...runsOf(word, 2), ...runsOf(word, 3)])),
];

/** Whichever of these spellings a person has, they have these fragments. */
function sharedRunsOf(spellings: string[]) {
  const [first, ...others] = spellings.map((word) => runsOf(word, word.length > 2 ? 3 : 2));
  return first!.filter((run) => others.every((runs) => runs.includes(run)));
}

/** Fragments are only ever added, so it does not matter which of two saves comes first, or whether one fails. */
export const withFragments = (more: string) =>
  `case when person_keys.fragments @> ${more} then person_keys.fragments
   else array(select distinct unnest(person_keys.fragments || ${more})) end`;

export class SearchIndex {
  constructor(private readonly pool: pg.Pool) {}

  /** In order, the ids after `afterId` of those who may have every word of the query. */
  async candidates(query: string, afterId: string, limit: number): Promise<string[]> {
    const wanted = termsOf(query).flatMap(({ spellings }) => sharedRunsOf(spellings));
    const { rows } = await this.pool.query<{ customer_id: string }>(
      `with nearby as materialized (
         select customer_id, fragments @> $1 or not indexed as fits from holdfast.person_keys
         where customer_id > $2 order by customer_id limit greatest(${NEARBY}, $3)
       ), anywhere as materialized (
         select customer_id from holdfast.person_keys where fragments @> $1 or not indexed
       )
       select customer_id from nearby where fits
       union all
       (select customer_id from anywhere where customer_id > (select max(customer_id) from nearby) order by 1 limit $3)
       limit $3`,
      [wanted, afterId, limit],
    );
    return rows.map((row) => row.customer_id);
  }

  /** Keys that came from a backup, which holds no index. Until they are indexed, every search suggests them. */
  async unindexed(limit: number): Promise<string[]> {
    const sql = 'select customer_id from holdfast.person_keys where not indexed order by 1 limit $1';
    return (await this.pool.query<{ customer_id: string }>(sql, [limit])).rows.map((row) => row.customer_id);
  }

  /** `keyId` keeps what was read before an erasure out of the row of a later key. */
  async add(people: { customerId: string; keyId?: string; text: string }[]) {
    await this.pool.query(
      `update holdfast.person_keys set indexed = true, fragments = ${withFragments('given.fragments')}
       from json_to_recordset($1) as given ("customerId" text, "keyId" text, fragments integer[])
       where customer_id = "customerId" and id = coalesce("keyId", id)`,
      [JSON.stringify(people.map(({ text, ...whose }) => ({ ...whose, fragments: fragmentsOf(text) })))],
    );
  }
}
