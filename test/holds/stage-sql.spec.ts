import { inTransaction, openPool, typedQueries } from '#libs/database/pool.js';
import { STATUSES } from '#libs/domain/booking/lifecycle.js';
import { stageOf, STAGES } from '#libs/domain/booking/stage.js';
import { BOOKING_TABLES, saveBookings } from '#projections/bookings/bookings.js';
import { saveTallies, TALLY_TABLES } from '#projections/bookings/tallies.js';
import { countByStage } from '#projections/bookings/counts.js';
import { listBookings } from '#projections/bookings/queries.js';
import { createDatabase } from '../support/database.js';
import { Desk, hour, hours } from './desk.js';

/** Every status with every deadline, time and delivery, whether or not the rules can get there. */
function everyKindOfBooking() {
  const held = new Desk().hold(10, 11);
  const deadlines = [hour(5), hour(10.5), hour(12)];
  const deliveries = [undefined, { url: 'sealed' }, { url: 'sealed', sentAt: hour(1) }];
  return STATUSES.flatMap((status) =>
    deadlines.flatMap((expiresAt) =>
      [hours(10, 11), null].flatMap((time) =>
        deliveries.map((delivery) => ({ ...held, status, expiresAt, time, delivery })),
      ),
    ),
  ).map((booking, index) => ({ ...booking, id: `CART-${index}` }));
}

it('filters and counts in SQL by the one definition of stage, on both sides of every boundary', async () => {
  const pool = openPool(await createDatabase());
  const [db, bookings, met] = [typedQueries(pool), everyKindOfBooking(), new Set()];
  const idsOf = (list) => list.map(({ id }) => id).sort();
  try {
    await pool.query(BOOKING_TABLES + TALLY_TABLES);
    const events = bookings.map(({ time }) => ({ data: { time } }));
    const change = { before: { bookings: [] }, after: { bookings }, events, ownersOf: () => [] };
    await inTransaction(pool, async (transaction) => {
      await saveBookings([change], transaction);
      await saveTallies([change], hour(10.5), transaction);
    });

    for (const now of [5, 10, 10.5, 11, 12].flatMap((each) => [hour(each) - 1, hour(each)])) {
      const counts = await countByStage(db, {}, now);
      for (const stage of STAGES) {
        const expected = bookings.filter((booking) => stageOf(booking, now) === stage);
        const { items } = await listBookings(db, { stages: [stage] }, { limit: 1_000 }, now);
        expect([now, stage, idsOf(items)]).toEqual([now, stage, idsOf(expected)]);
        expect(counts.find((row) => row.stage === stage)?.count ?? 0).toBe(expected.length);
        if (items.length) met.add(stage);
      }
    }
    expect(met).toEqual(new Set(STAGES));
  } finally {
    await pool.end();
  }
});
