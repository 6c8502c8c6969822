import { z } from 'zod';
import { StoredMetadata } from '../metadata.js';
import { StoredTax } from '../pricing/lines.js';
import { StoredQuestion } from '../questions/question.js';
import { StoredPresentation } from '../site/presentation.js';
import { Instant, StoredDay } from '../time.js';

const limitScope = z.enum(['total', 'start', 'day', 'upcoming']).optional();
const flag = z.boolean().optional();

export const StoredAddOn = z.object({
  id: z.string(),
  name: z.string(),
  amount: z.int(),
  per: z.enum(['booking', 'night', 'hour', 'person', 'person_night']).optional(),
  required: flag,
  tax: StoredTax.nullable().optional(),
  maxQuantity: z.int(),
  editableAfterStart: z.boolean(),
});

const weekdays = z.array(z.enum(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'])).optional();
const count = z.int().optional();

const StoredPrice = z.object({
  amount: z.int(),
  currency: z.string(),
  per: z.enum(['booking', 'hour', 'night']),
});

const StoredRule = z.object({
  amount: z.int(),
  name: z.string().optional(),
  ticketType: z.string().optional(),
  days: weekdays,
  from: z.string().optional(),
  to: z.string().optional(),
  season: z.object({ from: z.string(), to: z.string() }).optional(),
  dates: z.object({ from: StoredDay, to: StoredDay }).optional(),
  soldFrom: Instant.optional(),
  soldBefore: Instant.optional(),
  minDaysAhead: count,
  maxDaysAhead: count,
  minNights: count,
  minMinutes: count,
  group: z.string().optional(),
});

/** The part of an offering that is copied into each booking, so that later edits leave the booking alone. */
export const Terms = z.object({
  price: StoredPrice.optional(),
  tax: StoredTax.optional(),
  deposit: z
    .object({
      percent: z.number().optional(),
      amount: z.int().optional(),
      refundable: z.boolean(),
      chargeBalanceDaysBefore: z.int().optional(),
    })
    .optional(),
  cancellation: z.array(z.object({ hoursBefore: z.number(), refundPercent: z.number() })).optional(),
  changeCutoffHours: z.number().optional(),
  returnDays: z.int().optional(),
  approval: z.object({ hours: z.int(), terms: z.string().optional() }).optional(),
  questions: z.array(StoredQuestion).optional(),
  startByClock: flag,
  completeByClock: flag,
  completeWhenPaid: flag,
  freeWhenFinished: flag,
  issuesTickets: flag,
});
export type Terms = z.output<typeof Terms>;

const StoredSlot = z.object({
  startsAt: Instant,
  endsAt: Instant,
  kind: z.string(),
  capacity: z.int().optional(),
});

const StoredTiming = z.discriminatedUnion('type', [
  z.object({ type: z.literal('range'), minMinutes: count, maxMinutes: count }),
  z.object({ type: z.literal('grid'), durationMinutes: z.int(), stepMinutes: z.int() }),
  z.object({
    type: z.literal('nights'),
    checkIn: z.string(),
    checkOut: z.string(),
    minNights: count,
    maxNights: count,
    checkInDays: weekdays,
  }),
  z.object({
    type: z.literal('slots'),
    slots: z.array(StoredSlot.extend({ repeat: z.string().optional() })),
    bookableKinds: z.array(z.string()),
  }),
  z.object({ type: z.literal('stock') }),
]);

export const StoredOffering = z.object({
  name: z.string(),
  draws: z.array(
    z.object({
      resourceId: z.string().optional(),
      anyOf: z.array(z.string()).optional(),
      choose: z.enum(['first', 'least_used']).optional(),
      split: flag,
      units: z.int(),
      per: z.enum(['hour', 'day', 'stock']).optional(),
    }),
  ),
  timing: StoredTiming,
  holdSeconds: z.int(),
  bufferBeforeMinutes: z.int(),
  bufferAfterMinutes: z.int(),
  perCustomerLimit: z.int(),
  perCustomerLimitScope: limitScope,
  noticeMinutes: z.int(),
  horizonDays: z.int().optional(),
  salesWindow: z.object({ opensAt: Instant.optional(), closesAt: Instant.optional() }).optional(),
  active: z.boolean(),
  archived: flag,
  lateEntry: flag,
  onlyEndsOpen: flag,
  walkInOnly: flag,
  doorsOpenMinutes: count,
  ticketTypes: z.array(z.object({ id: z.string(), name: z.string(), amount: z.int() })).optional(),
  addOns: z.array(StoredAddOn).optional(),
  waitlist: z.object({ depth: z.int(), offerHours: z.int(), renewalDays: z.int() }).optional(),
  reminders: z.array(z.object({ hoursBefore: z.number() })).optional(),
  ...StoredPresentation.shape,
  ...Terms.shape,
  price: StoredPrice.extend({ rules: z.array(StoredRule).optional() }).optional(),
  metadata: StoredMetadata.optional(),
});

const Purpose = z.enum(['prepare_limit', 'update_slots']);
export type Purpose = z.output<typeof Purpose>;

export const OFFERING_EVENTS = {
  OfferingDefined: z
    .object({
      offeringId: z.string(),
      definition: StoredOffering,
      slots: z.array(StoredSlot),
      generations: z
        .array(z.object({ resourceId: z.string(), generation: z.int() }))
        .optional()
        .describe('Which resource is meant, where deleted ones had the same id.'),
      purpose: Purpose.optional().describe(
        'If it is no edit: bookings begin to count for a customer limit, or slots return to the clock.',
      ),
      limitScope: limitScope.describe('With `prepare_limit`: what the limit will count. Absent: `total`.'),
      offsets: z
        .array(z.object({ from: Instant, minutes: z.number() }))
        .optional()
        .describe("The zone's minutes ahead of UTC at those slots, by the rules of the day."),
    })
    .describe(
      'An offering was created or replaced. `slots` are the bookable occurrences of its listed slots.',
    ),
};
