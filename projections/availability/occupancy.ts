import { sql } from 'kysely';
import type { Scope } from '#libs/domain/access/scope.js';
import { openTime } from '#libs/domain/calendar/schedule.js';
import { candidatesOf, type OfferingDefinition } from '#libs/domain/offering/definition.js';
import { occupancy } from '#libs/domain/resource/occupancy.js';
import type { Interval } from '#libs/domain/time.js';
import { within } from '../ownership/reach.js';
import type { ReadDb } from '../tables.js';
import { takenOfEach } from './queries.js';

/** Other requests get their turn between these. */
const RESOURCES_PER_QUERY = 100;

/** For each of these days in a row, the mean over the resources that are open then, or null if none is. */
export async function meanOccupancy(db: ReadDb, days: Interval[], now: number, scope: Scope) {
  const window = { startsAt: days[0]!.startsAt, endsAt: days.at(-1)!.endsAt };
  const resources = await resourcesThatSellTime(db, scope);
  const totals = days.map(() => ({ sum: 0, count: 0 }));
  // Resources mostly share a few schedules, so each is worked out once.
  const openTimes = new Map<string, Interval[][]>();

  for (let first = 0; first < resources.length; first += RESOURCES_PER_QUERY) {
    const some = resources.slice(first, first + RESOURCES_PER_QUERY);
    const taken = await takenOfEach(
      db,
      some.map(({ id }) => id),
      window,
      now,
    );
    for (const { id, definition } of some) {
      const { timeZone, openingHours, overrides, closures, capacity } = definition;
      const schedule = JSON.stringify([timeZone, openingHours, overrides, closures]);
      if (!openTimes.has(schedule))
        openTimes.set(
          schedule,
          days.map((day) => openTime(definition, day)),
        );
      for (const [index, open] of openTimes.get(schedule)!.entries()) {
        const share = occupancy(capacity, taken.get(id)!, open);
        if (share === undefined) continue;
        totals[index]!.sum += share;
        totals[index]!.count++;
      }
    }
  }
  return totals.map(({ sum, count }) => (count ? sum / count : null));
}

/** Stock is left out: a sold T-shirt occupies no day. */
async function resourcesThatSellTime(db: ReadDb, scope: Scope) {
  const offerings = await db
    .selectFrom('offerings')
    .select([
      sql<OfferingDefinition['draws']>`definition->'draws'`.as('draws'),
      sql<string>`definition->'timing'->>'type'`.as('timing'),
    ])
    .execute();
  const stock = new Set(
    offerings.flatMap(({ timing, draws }) =>
      draws.filter(({ per }) => timing === 'stock' || per === 'stock').flatMap(candidatesOf),
    ),
  );
  const rows = await db
    .selectFrom('resources')
    .select(['id', 'definition'])
    .where('status', '=', 'active')
    .where(within(db, 'resources', scope))
    .orderBy('id')
    .execute();
  return rows.filter(({ id }) => !stock.has(id));
}
