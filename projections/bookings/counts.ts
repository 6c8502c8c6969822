import { type Expression, sql } from 'kysely';
import type { Stage } from '#libs/domain/booking/stage.js';
import { DAY } from '#libs/domain/time.js';
import type { ReadDb } from '../tables.js';
import {
  type BookingFilter,
  type Bookings,
  isNarrow,
  matching,
  onSale,
  scanning,
  selectFrom,
} from './search.js';
import { changesBetween, NEVER, stageAt, TENTATIVE } from './stored-stage.js';
import { dayOf } from './tallies.js';

/** It counts only the present holds and the bookings at the edges of a range. The tallies have the rest. */
export function countByStage(db: ReadDb, filter: BookingFilter, now: number) {
  const count = (bookings: Bookings, instant: string | number = now, sign = 1) =>
    bookings
      .select([sql.raw(stageAt(instant)).as('stage'), sql.raw(`${sign} * count(*)`).as('count')])
      .groupBy(sql`1`);

  const scanned = (from: number, to: number, firstStart = 0) =>
    scanning(db, { ...filter, from, to }, now).every((scan) =>
      count(scan.where('starts_at', '>=', firstStart)),
    );

  function tallied(table: 'tallies' | 'day_tallies', starting = sql<boolean>`true`) {
    const talliedAt = '(select tallied_at from marks)';
    const bookings = matching(db, filter, now).where(starting);
    const changed = bookings.where(sql.raw<boolean>(changesBetween(talliedAt, now)));
    return sql`(
      with marks as materialized ${db.selectFrom('booking_marks').select('tallied_at')}
      ${db.selectFrom(table).select(['stage', 'count']).where(onSale(db, filter)).where(starting)}
      union all ${count(changed, talliedAt, -1)}
      union all ${count(changed)}
      union all ${count(bookings.where('stored_stage', 'in', TENTATIVE))})`;
  }

  function counts(): Expression<unknown> {
    if (isNarrow(filter)) return count(matching(db, filter, now));
    if ((filter.from ?? filter.to) === undefined) return tallied('tallies');
    const { from = 0, to = NEVER } = filter;
    const [first, end] = [dayOf(from + DAY - 1), dayOf(to)];
    if (end - first <= DAY) return scanned(from, to);
    const wholeDays = tallied('day_tallies', sql`starts_at >= ${first} and starts_at < ${end}`);
    return sql`(${scanned(from, first)} union all ${wholeDays} union all ${scanned(end, to, end)})`;
  }

  return selectFrom<{ stage: Stage; count: number }>(db, counts())
    .select(['stage', sql<number>`sum(count)::bigint`.as('count')])
    .groupBy('stage')
    .execute();
}
