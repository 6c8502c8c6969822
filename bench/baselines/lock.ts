// The lock design: begin, lock the resource, re-read what is taken, insert, commit. Each is a round trip.
import type pg from 'pg';
import { LONGEST_HOLD_HOURS, serve, type Hold } from './serve.js';

const tables = `
  create table resources (id text primary key, capacity integer not null);
  create table offerings (id text primary key, resource_id text not null references resources);
  create table holds (
    id uuid primary key,
    resource_id text not null,
    customer_id text not null,
    starts_at timestamptz not null,
    ends_at timestamptz not null,
    quantity integer not null,
    expires_at timestamptz not null
  );
  create index on holds (resource_id, starts_at, ends_at) include (quantity, expires_at);`;

const lock = {
  name: 'lock',
  text: `
    select r.id, r.capacity, pg_advisory_xact_lock(hashtextextended(r.id, 0))
    from offerings o join resources r on r.id = o.resource_id
    where o.id = $1`,
};

// The limit on a hold's length gives the index scan a lower bound.
const reread = {
  name: 'reread',
  text: `
    select date_part('epoch', starts_at) as starts, date_part('epoch', ends_at) as ends, sum(quantity)::integer as quantity
    from holds
    where resource_id = $1 and ends_at > $2 and starts_at < $3 and expires_at > now()
      and starts_at > $2::timestamptz - interval '${LONGEST_HOLD_HOURS} hours'
    group by starts_at, ends_at`,
};

const insert = { name: 'insert', text: 'insert into holds values ($1, $2, $3, $4, $5, $6, $7)' };

interface Taken {
  starts: number;
  ends: number;
  quantity: number;
}

function peak(taken: Taken[]): number {
  const changes = taken
    .flatMap(({ starts, ends, quantity }) => [
      { at: starts, by: quantity },
      { at: ends, by: -quantity },
    ])
    .sort((a, b) => a.at - b.at || a.by - b.by);
  let used = 0;
  return changes.reduce((highest, { by }) => Math.max(highest, (used += by)), 0);
}

async function placeUnderLock(client: pg.PoolClient, hold: Hold): Promise<boolean> {
  const { id, offeringId, customerId, startsAt, endsAt, quantity, expiresAt } = hold;
  const [resource] = (await client.query<{ id: string; capacity: number }>(lock, [offeringId])).rows;
  if (!resource) return false;
  const taken = await client.query<Taken>(reread, [resource.id, startsAt, endsAt]);
  if (peak(taken.rows) + quantity > resource.capacity) return false;
  await client.query(insert, [id, resource.id, customerId, startsAt, endsAt, quantity, expiresAt]);
  return true;
}

await serve({
  tables,
  async place(pool, hold) {
    const client = await pool.connect();
    try {
      await client.query('begin');
      const placed = await placeUnderLock(client, hold);
      await client.query('commit');
      client.release();
      return placed;
    } catch (error) {
      // Closing the connection rolls its transaction back.
      client.release(true);
      throw error;
    }
  },
});
