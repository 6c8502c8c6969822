import { type Booking, isTentative } from '#libs/domain/booking/booking.js';
import { type Stage, stageOf } from '#libs/domain/booking/stage.js';
import { DAY, MINUTE } from '#libs/domain/time.js';
import type { CartChange } from '../cart-change.js';
import type { Transaction } from '../projection.js';
import { Sums } from '../sums.js';
import type { Tables } from '../tables.js';
import { startOf } from './bookings.js';
import { resourceKeysOf } from './resource-keys.js';
import { changesBetween, stageAt } from './stored-stage.js';

declare module '../tables.js' {
  interface Tables {
    /** How many settled bookings, which are all but the tentative, were at each stage at `tallied_at`. */
    tallies: {
      offering_id: string;
      resource_ids: string[];
      owner_ids: string[];
      stage: Stage;
      count: number;
    };
    /** The same, for each day in UTC on which they start. */
    day_tallies: Tables['tallies'] & { starts_at: number };
    /** One row. */
    booking_marks: {
      /** The minute of the latest event. A reader corrects the tallies for what the clock has done since. */
      tallied_at: number;
      /** Bounds how far back a search for a range of time must look. */
      longest_ms: number;
    };
  }
}

type Tally = Tables['day_tallies'];
type Marks = Tables['booking_marks'];

export const TALLY_TABLES = `
create table tallies (
  count bigint not null, offering_id text collate "C", resource_ids text[] collate "C",
  owner_ids text[] collate "C", stage text collate "C",
  primary key (offering_id, resource_ids, owner_ids, stage)
) with (fillfactor = 50);

create table day_tallies (
  starts_at bigint, like tallies, primary key (starts_at, offering_id, resource_ids, owner_ids, stage)
) with (fillfactor = 70);

create table booking_marks (tallied_at bigint primary key, longest_ms bigint not null);
insert into booking_marks values (0, 0);
`;

export const dayOf = (instant: number) => instant - (instant % DAY);

/** Runs once the bookings' new rows are in. */
export async function saveTallies(changes: CartChange[], now: number, transaction: Transaction) {
  const marks = (await transaction.query<Marks>('table booking_marks')).rows[0]!;
  const [was, is] = [marks.tallied_at, now - (now % MINUTE)];
  const columns = ['offering_id', 'resource_ids', 'owner_ids', 'stage'];
  const overall = new Sums('tallies', columns, ['count']);
  const byDay = new Sums('day_tallies', ['starts_at', ...columns], ['count']);
  function add(day: number, key: (string | string[])[], count: number) {
    overall.add(key, 'count', count);
    byDay.add([day, ...key], 'count', count);
  }
  function count(booking: Booking, ownerIds: string[], sign: number) {
    if (isTentative(booking)) return;
    const key = [booking.offeringId, resourceKeysOf(booking.claims), ownerIds, stageOf(booking, was)];
    add(dayOf(startOf(booking)), key, sign);
  }

  let longest = marks.longest_ms;
  for (const { before, after, events, ownersOf } of changes) {
    for (const booking of before.bookings) count(booking, ownersOf(booking), -1);
    for (const booking of after.bookings) count(booking, ownersOf(booking), +1);
    for (const { data } of events) {
      if ('time' in data && data.time) longest = Math.max(longest, data.time.endsAt - data.time.startsAt);
    }
  }

  if (is !== was) {
    const { rows } = await transaction.query<Tally>(
      `select starts_at - starts_at % ${DAY} as starts_at, offering_id, resource_ids, owner_ids, stage, sum(sign) as count
       from bookings, lateral (values (${stageAt(was)}, -1), (${stageAt(is)}, 1)) as moved (stage, sign)
       where ${changesBetween(was, is)} group by 1, 2, 3, 4, 5`,
    );
    for (const row of rows)
      add(row.starts_at, [row.offering_id, row.resource_ids, row.owner_ids, row.stage], row.count);
  }
  for (const sums of [overall, byDay]) await sums.save(transaction);
  if (is !== was || longest > marks.longest_ms)
    await transaction.query('update booking_marks set tallied_at = $1, longest_ms = $2', [is, longest]);
}
