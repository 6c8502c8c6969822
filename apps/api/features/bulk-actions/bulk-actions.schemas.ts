import { z } from 'zod';
import type { Booking } from '#libs/domain/booking/booking.js';
import { type BulkAction, needsAttention, type Outcome } from '#libs/domain/bulk/bulk-action.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Money } from '#libs/domain/money/money.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import { DAY, endsAfterStart, GivenInstant, type Interval, iso, isoOrNull } from '#libs/domain/time.js';
import { firstRepeated, Id, nameText } from '#libs/domain/values.js';
import { Flag, MAX_RANGE_DAYS, PageQuery, Timestamp } from '../../platform/http/schemas.js';

const ResourceIds = z
  .array(Id)
  .min(1)
  .max(100)
  .refine((ids) => firstRepeated(ids) === undefined, 'A resource is listed twice');

const range = { startsAt: GivenInstant, endsAt: GivenInstant };

const notTooLong = z.refine<Interval>(({ startsAt, endsAt }) => !(endsAt - startsAt > MAX_RANGE_DAYS * DAY), {
  path: ['endsAt'],
  error: `A range can span at most ${MAX_RANGE_DAYS} days`,
});

export const Closing = z
  .strictObject({
    resourceIds: ResourceIds,
    ...range,
    reason: nameText(200)
      .optional()
      .describe('Shown on the closure, and to those whose bookings are cancelled.'),
  })
  .check(endsAfterStart, notTooLong);
export type Closing = z.output<typeof Closing>;

export const Rescheduling = z.strictObject({
  offeringId: Id,
  startsAt: GivenInstant.describe('The start of a listed slot.'),
  newStartsAt: GivenInstant,
});
export type Rescheduling = z.output<typeof Rescheduling>;

export const Announcement = z
  .strictObject({
    resourceIds: ResourceIds.optional(),
    offeringId: Id.optional(),
    ...range,
    subject: nameText(150).refine(
      (subject) => !/[\p{Control}\u2028\u2029]/u.test(subject),
      'Must be one line',
    ),
    text: nameText(5_000).describe('Plain text. It stays in the log for good, so name no customer in it.'),
  })
  .check(endsAfterStart, notTooLong)
  .refine(({ resourceIds, offeringId }) => resourceIds ?? offeringId, {
    path: ['resourceIds'],
    error: 'Give resourceIds, offeringId or both',
  });
export type Announcement = z.output<typeof Announcement>;

export const BulkDryRun = z.strictObject({
  dryRun: Flag.optional().describe(
    'Answer 200 with what would happen, under `preview` too, and change nothing.',
  ),
});
export type BulkDryRun = z.output<typeof BulkDryRun>;

export const BulkActionsQuery = PageQuery.extend({ needsAttention: Flag.optional() });
export type BulkActionsQuery = z.output<typeof BulkActionsQuery>;

const about = { bookingId: z.string(), reference: z.string() };

/** How many bookings a preview names, and how many problems a list gives for each action. */
export const MAX_PREVIEWED = 1_000;
export const MAX_PROBLEMS_IN_LIST = 10;

const PreviewedBooking = z.object({
  ...about,
  customerId: z.string(),
  startsAt: Timestamp,
  endsAt: Timestamp,
  quantity: z.int(),
  resourceIds: z.array(z.string()).describe('Like its times, as they would be afterwards.'),
  result: z.enum(['cancelled', 'ended_early', 'moved', 'written_to', 'skipped', 'failed']),
  refund: Money.nullable(),
});

export const BulkActionView = z
  .object({
    id: z.string().describe('In a preview it names nothing.'),
    kind: z.enum(['cancel', 'relocate', 'reschedule', 'message']),
    status: z.enum(['running', 'finished']),
    needsAttention: z.boolean().describe('It is running, or has problems that nobody has dismissed.'),
    resourceIds: z.array(z.string()).optional(),
    offeringId: z.string().optional(),
    startsAt: Timestamp,
    endsAt: Timestamp.optional(),
    newStartsAt: Timestamp.optional(),
    timeZone: z.string(),
    reason: z.string().optional(),
    subject: z.string().optional(),
    text: z.string().optional(),
    requestedBy: z.string().describe('As the log names them.'),
    requestedAt: Timestamp,
    finishedAt: Timestamp.nullable(),
    total: z.int().nullable().describe('Its bookings. Null until they have been looked up.'),
    done: z.int(),
    skipped: z.int().describe('No longer concerned when their turn came, or their customer is erased.'),
    failed: z.int(),
    refunds: z.array(Money).describe('What it has promised back, in each currency.'),
    problems: z
      .array(z.object({ ...about, code: z.string(), message: z.string() }))
      .describe(`Why each one failed. A list of actions gives the first ${MAX_PROBLEMS_IN_LIST}.`),
    preview: z
      .object({
        customers: z.int(),
        waiting: z.int().describe('Waitlist entries that would end.'),
        bookings: z.array(PreviewedBooking).describe(`The first ${MAX_PREVIEWED}.`),
      })
      .optional(),
  })
  .meta({ id: 'BulkAction' });
export type BulkActionView = z.output<typeof BulkActionView>;

export function bulkActionView(action: BulkAction, maxProblems = Infinity): BulkActionView {
  const { id, timeZone, by, requestedAt, finishedAt, total, changed, skipped, failed, refunds } = action;
  const { startsAt, endsAt, newStartsAt, ...intention } = {
    endsAt: undefined,
    newStartsAt: undefined,
    ...action.intention,
  };
  return {
    id,
    ...intention,
    status: finishedAt ? 'finished' : 'running',
    needsAttention: needsAttention(action),
    startsAt: iso(startsAt),
    endsAt: isoOrNull(endsAt) ?? undefined,
    newStartsAt: isoOrNull(newStartsAt) ?? undefined,
    timeZone,
    requestedBy: by.actor,
    requestedAt: iso(requestedAt),
    finishedAt: isoOrNull(finishedAt),
    total: total ?? null,
    done: changed,
    skipped,
    failed: failed.length,
    refunds: [...refunds],
    problems: failed
      .slice(0, maxProblems)
      .map(({ bookingId, problem }) => ({ bookingId, reference: referenceOf(bookingId), ...problem! })),
  };
}

export const previewedBooking = (
  { id, customerId, time, quantity, claims }: Booking,
  { result, refund }: Outcome,
): z.output<typeof PreviewedBooking> => ({
  bookingId: id,
  reference: referenceOf(id),
  customerId,
  startsAt: iso(time!.startsAt),
  endsAt: iso(time!.endsAt),
  quantity,
  resourceIds: resourceIdsOf(claims),
  result,
  refund: refund ?? null,
});
