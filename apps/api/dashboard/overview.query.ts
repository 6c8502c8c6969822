import { Query, QueryHandler } from '@nestjs/cqrs';
import pMap from 'p-map';
import { z } from 'zod';
import { dayAt, instantAt, TimeZone } from '#libs/domain/calendar/zone.js';
import { Money } from '#libs/domain/money/money.js';
import { candidatesOf } from '#libs/domain/offering/definition.js';
import { occupancy } from '#libs/domain/resource/occupancy.js';
import { dateOf, type Interval } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { activityIn } from '#projections/activity/queries.js';
import { takenOf } from '#projections/availability/queries.js';
import { listOfferings, listResources } from '#projections/catalogue/queries.js';
import type { ReadDb } from '#projections/tables.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { ReadModels } from '../core/read-models.js';
import { DatesQuery } from '../http/schemas.js';

const MAX_DAYS = 92;
const MAX_RESOURCES = 1_000;

export const OverviewQuery = DatesQuery.safeExtend({ timeZone: TimeZone.default('UTC') }).refine(
  ({ from, to }) => !(to - from >= MAX_DAYS),
  { path: ['to'], error: `An overview can span at most ${MAX_DAYS} days` },
);
export type OverviewQuery = z.output<typeof OverviewQuery>;

export const Overview = z
  .object({
    days: z.array(
      z.object({
        date: z.iso.date(),
        holdsPlaced: z.int(),
        holdsConverted: z.int().describe("Of that day's holds, those that have been confirmed."),
        occupancy: z
          .number()
          .nullable()
          .describe(
            `From 0 to 1: the mean over open resources that sell time, of the first ${MAX_RESOURCES}.`,
          ),
        revenue: z.array(Money).describe('Received less refunded.'),
      }),
    ),
  })
  .meta({ id: 'Overview' });

export class GetOverview extends Query<z.output<typeof Overview>> {
  constructor(
    readonly call: Call,
    readonly query: OverviewQuery,
  ) {
    super();
  }
}

@QueryHandler(GetOverview)
export class GetOverviewHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({ call, query: { from, to, timeZone } }: GetOverview) {
    const { ownerId } = call.caller;
    const db = await this.readModels.current(call);
    const during = (first: number, last: number) => ({
      startsAt: instantAt(timeZone, first),
      endsAt: instantAt(timeZone, last + 1),
    });
    const days = Array.from({ length: to - from + 1 }, (_, index) => during(from + index, from + index));
    const [activity, occupancies] = await Promise.all([
      activityIn(db, during(from, to), ownerId),
      this.occupancies(db, during(from, to), days, ownerId),
    ]);

    const totals = days.map(() => ({
      holdsPlaced: 0,
      holdsConverted: 0,
      revenue: new Map<string, number>(),
    }));
    for (const { at, currency, placed, converted, revenue } of activity) {
      const total = totals[dayAt(timeZone, at) - from]!;
      total.holdsPlaced += placed;
      total.holdsConverted += converted;
      if (revenue) total.revenue.set(currency, (total.revenue.get(currency) ?? 0) + revenue);
    }
    return {
      days: totals.map((total, index) => {
        const open = occupancies.flatMap((byDay) => byDay[index] ?? []);
        return {
          date: dateOf(from + index),
          ...total,
          occupancy: open.length ? sum(open) / open.length : null,
          revenue: [...total.revenue].sort().map(([currency, amount]) => ({ amount, currency })),
        };
      }),
    };
  }

  /** For each resource, by day. Stock is left out: a sold T-shirt occupies no day. */
  private async occupancies(db: ReadDb, window: Interval, days: Interval[], ownerId?: string) {
    const page = { limit: MAX_RESOURCES };
    const [resources, offerings] = await Promise.all([
      listResources(db, { ownerId, status: 'active' }, page),
      listOfferings(db, {}, page),
    ]);
    const stock = offerings.items.flatMap(({ definition: { timing, draws } }) =>
      draws.filter(({ per }) => timing.type === 'stock' || per === 'stock').flatMap(candidatesOf),
    );
    return pMap(
      resources.items.filter(({ id }) => !stock.includes(id)),
      async ({ id, definition }) => {
        const taken = await takenOf(db, id, window, this.clock.now());
        return days.map((day) => occupancy(definition, taken, day));
      },
      { concurrency: 2 },
    );
  }
}
