import { z } from 'zod';
import { Metadata } from '../metadata.js';
import { CancellationTiers, Deposit } from '../money/policy.js';
import { faultsOf } from '../pricing/faults.js';
import { AddOn, Price, Tax, TicketType } from '../pricing/price-list.js';
import { Questions } from '../questions/question.js';
import { Presentation } from '../site/presentation.js';
import { GivenInstant } from '../time.js';
import { firstRepeated, Id, Quantity, nameText, text } from '../values.js';
import { LimitScope } from './limit.js';
import { Timing } from './timing.js';

const flag = (description: string) => z.boolean().optional().describe(description);

const Draw = z
  .strictObject({
    resourceId: Id.optional(),
    anyOf: z.array(Id).min(1).max(100).optional().describe('Any one of these that is free.'),
    choose: z
      .enum(['first', 'least_used'])
      .optional()
      .describe('With `anyOf`: the first that is free (the default), or the one with least booked that day.'),
    split: flag(
      'With `anyOf`: a quantity may be shared among several of them, even where each holds more than one.',
    ),
    units: Quantity.default(1),
    per: z
      .enum(['hour', 'day', 'stock'])
      .optional()
      .describe('Take each clock hour or day that the booking touches, or (stock) take the units for good.'),
  })
  .refine(({ resourceId, anyOf }) => !resourceId !== !anyOf, {
    path: ['resourceId'],
    error: 'Give resourceId or anyOf',
  })
  .refine(({ split, anyOf }) => !split || anyOf, { path: ['split'], error: 'Needs anyOf' })
  .refine(({ choose, anyOf }) => !choose || anyOf, { path: ['choose'], error: 'Needs anyOf' });
export type Draw = z.output<typeof Draw>;

export const candidatesOf = ({ resourceId, anyOf }: Draw) => anyOf ?? [resourceId!];

const Approval = z.strictObject({
  hours: z.int().min(1).max(144).default(24).describe('How long the owner has to answer.'),
  terms: text(500).optional().describe('Names the terms that a customer must accept, by address or version.'),
});

/** The default of `per` depends on the timing, so the offering as a whole fills it in. */
const GivenPrice = Price.extend({
  per: Price.shape.per
    .unwrap()
    .optional()
    .describe('Required with nights timing. Otherwise the default is `booking`.'),
}) as z.ZodType<z.output<typeof Price>, z.input<typeof Price>>;

/** What is copied into each booking. */
const Terms = z.object({
  price: GivenPrice.optional().describe('For a quantity of one. Absent: free.'),
  tax: Tax.optional(),
  deposit: Deposit.optional(),
  cancellation: CancellationTiers.optional(),
  changeCutoffHours: z
    .number()
    .min(0)
    .max(100_000)
    .optional()
    .describe(
      'A customer may move a booking until so long before it. Absent: while the best refund applies.',
    ),
  returnDays: z
    .int()
    .min(1)
    .max(3_660)
    .optional()
    .describe('A customer may cancel paid stock for so many days after buying it. Absent: not at all.'),
  approval: Approval.optional().describe("Present: each booking needs the owner's approval."),
  questions: Questions.optional().describe('Asked of whoever books.'),
  startByClock: flag('Start a confirmed booking when its time begins.'),
  completeByClock: flag('Complete a booking when its time ends, if nothing is owed.'),
  completeWhenPaid: flag('Complete a booking that has begun when a payment clears its balance.'),
  freeWhenFinished: flag('Give back the rest of the time on completion or no-show.'),
  issuesTickets: flag('A confirmed booking gets a ticket for each unit, to be scanned at the door.'),
});

const WEEK_MINUTES = 7 * 24 * 60;

export const OfferingDefinition = z
  .strictObject({
    name: nameText(200),
    draws: z.array(Draw).min(1).max(20).describe('All or nothing. The first sets the zone and the grid.'),
    timing: Timing.default({ type: 'range' }),
    holdSeconds: z
      .int()
      .min(1)
      .max(WEEK_MINUTES * 60)
      .default(900),
    bufferBeforeMinutes: z.int().min(0).max(WEEK_MINUTES).default(0),
    bufferAfterMinutes: z.int().min(0).max(WEEK_MINUTES).default(0),
    perCustomerLimit: z.int().max(1_000_000).default(0).describe('0 or less: unlimited.'),
    perCustomerLimitScope: LimitScope.optional().describe(
      'What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.',
    ),
    noticeMinutes: z.int().min(0).max(1_000_000).default(0),
    horizonDays: z.int().min(1).max(36_500).optional().describe('How far ahead a booking may start.'),
    salesWindow: z
      .strictObject({ opensAt: GivenInstant.optional(), closesAt: GivenInstant.optional() })
      .refine(({ opensAt = 0, closesAt = Infinity }) => opensAt < closesAt, {
        path: ['closesAt'],
        error: 'Must be after opensAt',
      })
      .optional(),
    active: z.boolean().default(true),
    archived: flag('Off sale, and left out of lists. Its bookings stand.'),
    lateEntry: flag('May be booked while it is running, as a day ticket may.'),
    onlyEndsOpen: flag('Only the start and the end must lie in opening hours, as for a loan over a weekend.'),
    walkInOnly: flag('Only staff may book it.'),
    doorsOpenMinutes: z
      .int()
      .min(0)
      .max(1_440)
      .optional()
      .describe('How long before its start a ticket admits. Absent: 60.'),
    ticketTypes: z
      .array(TicketType)
      .min(1)
      .max(50)
      .optional()
      .describe('They share the capacity. A hold that names none has the first.'),
    addOns: z.array(AddOn).max(50).optional(),
    waitlist: z
      .strictObject({
        depth: z.int().min(1).max(500).describe('How many entries may wait for overlapping times.'),
        offerHours: z.int().min(1).max(168).default(24),
        renewalDays: z.int().min(0).max(366).default(5).describe('When to invite an occupant to renew.'),
      })
      .optional(),
    reminders: z
      .array(z.strictObject({ hoursBefore: z.number().positive().max(8_760) }))
      .max(5)
      .refine((all) => !firstRepeated(all.map(({ hoursBefore }) => hoursBefore)), 'A time is listed twice')
      .optional()
      .describe('When to mail the customer before a booking begins.'),
    ...Presentation.shape,
    ...Terms.shape,
    metadata: Metadata.optional(),
  })
  .superRefine((offering, context) => {
    const refuse = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: 'custom', path, message });
    const { draws, timing, price, deposit } = offering;
    const untimed = timing.type === 'stock';

    const twice = firstRepeated(draws.flatMap(candidatesOf));
    if (twice) refuse(`"${twice}" is drawn on twice; use units instead`, 'draws');
    if (!untimed && draws[0]?.per === 'stock') refuse('List a draw that takes time first', 'draws', 0, 'per');
    draws.forEach(({ per = 'stock' }, index) => {
      if (untimed && per !== 'stock') refuse('Stock has no hour or day', 'draws', index, 'per');
    });
    for (const { message, path } of faultsOf(offering, timing)) refuse(message, ...path);
    if (deposit?.chargeBalanceDaysBefore !== undefined && untimed) {
      refuse('Stock has no start', 'deposit', 'chargeBalanceDaysBefore');
    }
    if (untimed && (offering.perCustomerLimitScope ?? 'total') !== 'total')
      refuse('Stock has no start', 'perCustomerLimitScope');
    if (untimed && offering.reminders?.length) refuse('Stock has no start', 'reminders');
    if (offering.returnDays && !untimed) refuse('Only stock is returned; use cancellation', 'returnDays');
    if (offering.returnDays && offering.completeWhenPaid)
      refuse('What is completed when paid cannot be returned. Switch one of the two off', 'returnDays');
    if (offering.changeCutoffHours !== undefined && untimed)
      refuse('Stock has no start', 'changeCutoffHours');
    for (const field of ['tax', 'deposit', 'addOns', 'ticketTypes'] as const) {
      if (offering[field] && !price) refuse('Needs a price, which may be 0', field);
    }
  })
  .overwrite((offering) => {
    const { price } = offering;
    return price && !price.per ? { ...offering, price: { ...price, per: 'booking' as const } } : offering;
  });
export type OfferingDefinition = z.output<typeof OfferingDefinition>;
