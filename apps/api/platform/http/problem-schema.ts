import { z } from 'zod';
import { STATUSES } from '#libs/domain/booking/lifecycle.js';
import { Money } from '#libs/domain/money/money.js';
import { REFUSAL_CODES } from '#libs/domain/refusal.js';
import { VOID_REASONS } from '#libs/domain/tickets/ticket.js';

/** The codes that no business rule gives. */
const SERVICE_CODES = [
  'bad_signature',
  'request_timeout',
  'body_too_large',
  'unsupported_media_type',
  'too_many_requests',
  'headers_too_large',
  'internal_error',
  'overloaded',
  'unavailable',
  'read_model_behind',
  'outcome_unknown',
  'stripe_refused',
  'stripe_unavailable',
] as const;

const ProblemCode = z.enum([...REFUSAL_CODES, ...SERVICE_CODES]);
export type ProblemCode = z.output<typeof ProblemCode>;

const fact = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  schema.optional().describe(description);

export const UnavailableDate = z
  .object({
    startsAt: z.iso.datetime(),
    endsAt: z.iso.datetime(),
    code: z.enum(REFUSAL_CODES),
    detail: z.string(),
  })
  .meta({ id: 'UnavailableDate' });

/** The facts behind a refusal are fields, so that a client can put it in its own words. */
export const Problem = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: ProblemCode.describe('Stable. Branch on this. A later release may add more.'),
    detail: z.string().describe('For people.'),
    errors: fact(z.array(z.object({ field: z.string(), message: z.string() })), 'The fields at fault.'),
    resourceId: fact(z.string(), 'The resource that is short, closed or in use.'),
    resourceName: fact(z.string(), 'Its name.'),
    offeringId: fact(z.string(), 'The offering that the refusal is about.'),
    offeringName: fact(z.string(), 'Its name.'),
    startsAt: fact(z.iso.datetime(), 'The start of the time that the refusal is about.'),
    endsAt: fact(z.iso.datetime(), 'Its end.'),
    timeZone: fact(z.string(), 'The zone in which to show the instants.'),
    retryAt: fact(z.iso.datetime(), 'With `slot_taken`: when the holds in the way will have lapsed.'),
    requested: fact(z.int(), 'With `slot_taken`: the quantity that was asked for.'),
    limit: fact(z.int(), 'The limit that was reached, such as the most that one customer may have.'),
    claimed: fact(z.int(), 'With `capacity_in_use`: how much is taken.'),
    capacity: fact(z.int(), 'With `capacity_in_use`: the capacity that would be too small.'),
    blockedBy: fact(z.enum(['confirmed_booking', 'payment_in_flight']), 'With `resource_committed`.'),
    bookingId: fact(z.string(), 'The booking that the refusal is about.'),
    bookingIds: fact(
      z.array(z.string()),
      'With `slot_taken` for a block: the first 100 bookings in its way.',
    ),
    blockIds: fact(z.array(z.string()), 'And the blocks.'),
    bookingStatus: fact(z.enum(STATUSES), 'Its `effectiveStatus`.'),
    actions: fact(z.array(z.string()), 'What this caller can do with it instead.'),
    unanswered: fact(z.array(z.string()), 'With `answers_required`: the ids of the questions.'),
    headCount: fact(z.int(), 'With `booking_full` or `below_head_count`: how many have joined.'),
    collected: fact(Money, 'With `total_below_collected`: what has been paid.'),
    itemId: fact(z.string(), 'With `not_offered`: the ticket type or add-on that is no longer sold.'),
    itemName: fact(z.string(), 'Its name.'),
    entryStatus: fact(z.string(), 'The status of the waitlist entry that the refusal is about.'),
    refundStatus: fact(z.string(), 'The status of the refund that the refusal is about.'),
    unavailable: fact(z.array(UnavailableDate), 'For a series: every date that cannot be booked.'),
    due: fact(Money, 'With `payment_required` or `balance_due`: what must be paid.'),
    ownerIds: fact(z.array(z.string()), 'With an unknown `ownerId`: those that it may have meant.'),
    reason: fact(
      z.string(),
      'With `promo_code_refused`, `visitor_limit_reached` or a token of the site: which kind it is.',
    ),
    cartId: fact(z.string(), 'With `checkout_in_progress`: the cart that has live holds.'),
    entryId: fact(z.string(), "With `already_waiting`: the customer's entry."),
    ticketId: fact(z.string(), 'The ticket that was scanned.'),
    checkedInAt: fact(z.iso.datetime(), 'With `already_checked_in`: when the first scan was made.'),
    checkedInBy: fact(z.string(), 'And by whom.'),
    voidReason: fact(z.enum(VOID_REASONS), 'With `ticket_void`.'),
    doorsOpenAt: fact(z.iso.datetime(), 'With `not_started` for a ticket: from when it admits.'),
    terms: fact(z.string(), 'With `terms_not_accepted`: what must be accepted.'),
  })
  .meta({ id: 'Problem' });
