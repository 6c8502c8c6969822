import { Param } from '@nestjs/common';
import { z } from 'zod';
import { TimeZone } from '#libs/domain/calendar/zone.js';
import { DAY, Day, GivenInstant } from '#libs/domain/time.js';
import { Id } from '#libs/domain/values.js';

export const MAX_RANGE_DAYS = 400;

export const PathId = (name = 'id') => Param(name, { schema: Id });

export const Timestamp = z.iso.datetime();

export const Flag = z.stringbool({ truthy: ['true'], falsy: ['false'] }).meta({ type: 'boolean' });

export const PageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(1_000).default(100),
  after: z.string().max(200).optional().describe('The `next` of the page before.'),
});
export type PageQuery = z.output<typeof PageQuery>;

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });

/** In an address a bare "+" means a space, and nobody means a space before an offset. */
export const QueryInstant = z
  .string()
  .overwrite((text) => text.replace(/ (?=\d\d:\d\d$)/, '+'))
  .meta({ format: 'date-time' })
  .pipe(GivenInstant);

export const toAfterFrom = z.refine<{ from?: number; to?: number }>(
  ({ from = -1, to = Infinity }) => from < to,
  {
    path: ['to'],
    error: 'Must be after from',
  },
);

const TOO_LONG = { path: ['to'], error: `A range can span at most ${MAX_RANGE_DAYS} days` };

export const RangeQuery = z
  .strictObject({ from: QueryInstant, to: QueryInstant })
  .check(toAfterFrom)
  .refine(({ from, to }) => !(to - from > MAX_RANGE_DAYS * DAY), TOO_LONG);
export type RangeQuery = z.output<typeof RangeQuery>;

export const DatesQuery = z
  .strictObject({ from: Day, to: Day.describe('Included.') })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'Must not be before from' })
  .refine(({ from, to }) => !(to - from >= MAX_RANGE_DAYS), TOO_LONG);

export const ReportZone = TimeZone.optional().describe(
  "The zone of dates and times. Absent: the settings' `timeZone`, or else UTC.",
);

export const intervalOf = ({ from, to }: RangeQuery) => ({ startsAt: from, endsAt: to });

/** Takes `a,b` as well as `x=a&x=b`. */
export const commaList = <Item extends z.ZodType>(item: Item, max: number) =>
  z.preprocess(
    (value) => (value === undefined ? value : [value as string | string[]].flat().join().split(',')),
    z.array(item).max(max),
  );

export const AsOfQuery = z.strictObject({
  asOf: QueryInstant.optional().describe('As it stood at this earlier instant.'),
});
export type AsOfQuery = z.output<typeof AsOfQuery>;
