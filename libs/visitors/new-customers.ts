/** The customers that the site has made, until it is known whether they booked anything. Those who did not are erased. */
import type pg from 'pg';

export const NEW_CUSTOMERS_SCHEMA = `
create table holdfast.new_customers (
  id text collate "C" primary key, used_at bigint not null, erasing boolean not null default false
);
create index on holdfast.new_customers (used_at);`;

export class NewCustomers {
  constructor(private readonly pool: pg.Pool) {}

  async add(id: string, now: number) {
    await this.pool.query('insert into holdfast.new_customers values ($1, $2)', [id, now]);
  }

  /** Puts off the erasure of a customer who is about to book. False if it has already begun. */
  async use(id: string, now: number) {
    const sql = 'update holdfast.new_customers set used_at = $2 where id = $1 returning erasing';
    return !(await this.pool.query<{ erasing: boolean }>(sql, [id, now])).rows[0]?.erasing;
  }

  async unusedSince(instant: number, afterId: string, limit: number) {
    const sql = 'select id from holdfast.new_customers where used_at < $1 and id > $2 order by id limit $3';
    return (await this.pool.query<{ id: string }>(sql, [instant, afterId, limit])).rows.map(({ id }) => id);
  }

  /** False if the customer has been used since that instant after all. */
  async beginErasing(id: string, unusedSince: number) {
    const sql = 'update holdfast.new_customers set erasing = true where id = $1 and used_at < $2';
    return Boolean((await this.pool.query(sql, [id, unusedSince])).rowCount);
  }

  async remove(id: string) {
    await this.pool.query('delete from holdfast.new_customers where id = $1', [id]);
  }
}
