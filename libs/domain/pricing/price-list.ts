/** How an offering states its prices. */
import { z } from 'zod';
import { ClosingTime, WEEKDAYS } from '../calendar/schedule.js';
import { ClockTime } from '../calendar/zone.js';
import { Amount, Currency, Percent } from '../money/money.js';
import { Day, GivenInstant } from '../time.js';
import { Id, nameText, Quantity } from '../values.js';

/** Letter case does not count, so that "Members" and "members" are one group. */
export const Group = Id.toLowerCase();

const MonthDay = z
  .string()
  .refine(
    (value) => z.iso.date().safeParse(`2000-${value}`).success,
    'Expected a month and a day, such as 10-01',
  );

const daysAhead = z.int().min(0).max(36_500).optional();

const RateRule = z.strictObject({
  amount: Amount.describe("Takes the place of the price's amount where all the conditions hold."),
  name: nameText(100).optional().describe('Shown on the lines that it prices, such as "Peak".'),
  ticketType: Id.optional().describe('The ticket type that it prices. Absent: the first.'),
  days: z.array(z.enum(WEEKDAYS)).min(1).max(7).optional(),
  from: ClockTime.optional().describe('A time of day. Absent: midnight.'),
  to: ClosingTime.optional().describe('A time before `from` is on the next day.'),
  season: z
    .strictObject({ from: MonthDay, to: MonthDay })
    .optional()
    .describe("Every year, with both ends. It may cross the year's end."),
  dates: z.strictObject({ from: Day, to: Day }).optional().describe('Once, with both ends.'),
  soldFrom: GivenInstant.optional().describe('For sales made from this instant on.'),
  soldBefore: GivenInstant.optional().describe('For sales made before this instant.'),
  minDaysAhead: daysAhead.describe('For dates at least so many days after that of the sale.'),
  maxDaysAhead: daysAhead.describe('For dates at most so many days after that of the sale.'),
  minNights: z.int().min(1).max(366).optional().describe('For stays at least this long.'),
  minMinutes: z.int().min(1).max(1_000_000).optional().describe('For bookings at least this long.'),
  group: Group.optional().describe('For customers in this group.'),
});
export type RateRule = z.output<typeof RateRule>;

export const Price = z.strictObject({
  amount: Amount,
  currency: Currency,
  per: z.enum(['booking', 'hour', 'night']).default('booking'),
  rules: z.array(RateRule).max(200).optional().describe('The first that matches sets the amount.'),
});

export const Tax = z.strictObject({
  percent: Percent,
  included: z.boolean().describe('Whether prices already contain it. If not, it is added.'),
});
export type Tax = z.output<typeof Tax>;

export const TicketType = z.strictObject({
  id: Id,
  name: nameText(200),
  amount: Amount.describe("Takes the place of the price's amount."),
});

export const ADD_ON_BASES = ['booking', 'night', 'hour', 'person', 'person_night'] as const;

export const AddOn = z.strictObject({
  id: Id,
  name: nameText(200),
  amount: Amount.describe("In the price's currency, for each one."),
  per: z.enum(ADD_ON_BASES).optional().describe('Absent: `booking`.'),
  required: z.boolean().optional().describe('A compulsory fee: every booking has it.'),
  tax: Tax.nullable().optional().describe("Absent: the offering's. Null: none."),
  maxQuantity: Quantity.default(1),
  editableAfterStart: z.boolean().default(false),
});
export type AddOn = z.output<typeof AddOn>;

/** The part of an offering that prices read. */
export interface PriceList {
  readonly name: string;
  readonly price?: z.output<typeof Price>;
  readonly tax?: Tax;
  readonly ticketTypes?: readonly z.output<typeof TicketType>[];
  readonly addOns?: readonly AddOn[];
}
