import { z } from 'zod';
import { scopeOf } from '#libs/domain/access/principal.js';
import { dayAt, instantAt } from '#libs/domain/calendar/zone.js';
import { Money } from '#libs/domain/money/money.js';
import { dateOf } from '#libs/domain/time.js';
import { activityIn } from '#projections/activity/queries.js';
import { meanOccupancy } from '#projections/availability/occupancy.js';
import { reportZone } from '#projections/catalogue/queries.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { DatesQuery, ReportZone } from '../../platform/http/schemas.js';

const MAX_DAYS = 92;

export const OverviewQuery = DatesQuery.safeExtend({ timeZone: ReportZone }).refine(
  ({ from, to }) => !(to - from >= MAX_DAYS),
  { path: ['to'], error: `An overview can span at most ${MAX_DAYS} days` },
);
export type OverviewQuery = z.output<typeof OverviewQuery>;

export const Overview = z
  .object({
    timeZone: z.string().describe('Whose days these are.'),
    days: z.array(
      z.object({
        date: z.iso.date(),
        holdsPlaced: z.int(),
        holdsConverted: z.int().describe("Of that day's holds, those that have been confirmed."),
        occupancy: z
          .number()
          .nullable()
          .describe('From 0 to 1: the mean over open resources that sell time.'),
        revenue: z.array(Money).describe('Received, less what was refunded or lost to disputes.'),
      }),
    ),
  })
  .meta({ id: 'Overview' });

@Query()
export class GetOverview {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({
    request,
    query,
  }: WithRequest<{ query: OverviewQuery }>): Promise<z.output<typeof Overview>> {
    const { from, to } = query;
    const scope = scopeOf(request.caller);
    const db = await this.readModels.current(request);
    const timeZone = await reportZone(db, query);
    const during = (first: number, last: number) => ({
      startsAt: instantAt(timeZone, first),
      endsAt: instantAt(timeZone, last + 1),
    });
    const days = Array.from({ length: to - from + 1 }, (_, index) => during(from + index, from + index));
    const [activity, occupancies] = await Promise.all([
      activityIn(db, during(from, to), scope),
      meanOccupancy(db, days, this.clock.now(), scope),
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
      timeZone,
      days: totals.map((total, index) => ({
        date: dateOf(from + index),
        ...total,
        occupancy: occupancies[index] ?? null,
        revenue: [...total.revenue].sort().map(([currency, amount]) => ({ amount, currency })),
      })),
    };
  }
}
