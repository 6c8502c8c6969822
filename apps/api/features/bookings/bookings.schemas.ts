import { z } from 'zod';
import { STATUSES } from '#libs/domain/booking/lifecycle.js';
import { STAGES } from '#libs/domain/booking/stage.js';
import { Metadata } from '#libs/domain/metadata.js';
import { Amount, Money } from '#libs/domain/money/money.js';
import { SALES_RULES } from '#libs/domain/offering/sales-rules.js';
import { When } from '#libs/domain/offering/timing.js';
import { AddOnChoices } from '#libs/domain/pricing/purchase.js';
import { Code } from '#libs/domain/promo/promo-code.js';
import { GivenAnswers } from '#libs/domain/questions/answers.js';
import { MAX_EXTENSION_MS } from '#libs/domain/selling/actions.js';
import { MAX_PARTICIPANTS } from '#libs/domain/selling/participants.js';
import { endsAfterStart, SECOND } from '#libs/domain/time.js';
import { CustomerId, Id, nameText, text } from '#libs/domain/values.js';
import {
  commaList,
  Flag,
  PageQuery,
  QueryInstant,
  Timestamp,
  toAfterFrom,
} from '../../platform/http/schemas.js';
import { TypedCode } from '../promo-codes/index.js';
import { Party, PriceView } from './price-view.js';

const FillTarget = z.int().min(1).max(MAX_PARTICIPANTS);
const walkIn = z.boolean().optional().describe('For staff: needs no notice, and may join what is running.');
const resourceId = Id.optional().describe("One resource of the offering's group. No other is taken instead.");
const override = z
  .boolean()
  .optional()
  .describe(
    'For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity.',
  );
const personal = (description: string) =>
  text(2_000).optional().describe(`${description} Erased with the customer.`);

const agreedTotal = z
  .strictObject({
    amount: Amount.describe('With tax.'),
    reason: nameText(2_000).describe(
      "For staff. It is in the export of the customer's data, and is erased with them.",
    ),
  })
  .optional()
  .describe('For staff: takes the place of the listed total.');

export const NewHold = When.extend({
  offeringId: Id,
  customerId: CustomerId,
  ...Party.shape,
  cartId: Id.optional().describe('Absent: a new cart is opened.'),
  addOns: AddOnChoices.optional(),
  promoCode: TypedCode.optional().describe(
    'It covers the whole cart. Letter case and spaces around it do not count. Blank: no code.',
  ),
  agreedTotal,
  fillTarget: FillTarget.optional(),
  note: personal('Free text.'),
  answers: GivenAnswers.optional(),
  metadata: Metadata.optional(),
  resourceId,
  walkIn,
  override,
}).check(endsAfterStart);
export type NewHold = z.output<typeof NewHold>;

export const NewQuote = z
  .strictObject({
    ...NewHold.shape,
    customerId: CustomerId.optional().describe('Absent: as for a new customer.'),
  })
  .check(endsAfterStart);
export type NewQuote = z.output<typeof NewQuote>;

export const QuoteView = z
  .object({
    ...PriceView.shape,
    dueUpFront: Money.nullable(),
    startsAt: Timestamp.nullable(),
    endsAt: Timestamp.nullable(),
    resourceIds: z.array(z.string()).describe('What a hold would take just now.'),
    overridden: z
      .array(z.enum(SALES_RULES))
      .optional()
      .describe('The rules that `override` would pass over.'),
  })
  .meta({ id: 'Quote' });
export type QuoteView = z.output<typeof QuoteView>;

export const DryRun = z.strictObject({
  dryRun: Flag.optional().describe('Answer with the booking as it would be, and change nothing.'),
});
export type DryRun = z.output<typeof DryRun>;

const payLater = z
  .boolean()
  .optional()
  .describe('For staff: go ahead with nothing paid, or with questions unanswered.');

export const Confirm = z.strictObject({ payLater });

export const Extend = z.strictObject({
  seconds: z
    .int()
    .min(1)
    .max(MAX_EXTENSION_MS / SECOND)
    .optional()
    .describe("Added to the deadline. Absent: the offering's hold time."),
});

export const Move = When.extend({
  resourceId,
  offeringId: Id.optional().describe("The booking takes this offering's terms and price."),
  tickets: Party.shape.tickets.describe('With `offeringId`, if that has other ticket types.'),
  walkIn,
  override,
  reprice: z
    .boolean()
    .optional()
    .describe("For staff: new time costs today's price, even if the booking stays as long."),
  agreedTotal,
  asCustomer: z
    .boolean()
    .optional()
    .describe(
      'For staff: the customer asked, so the move does not lower what cancelling costs them. Absent: true for a desk.',
    ),
})
  .check(endsAfterStart)
  .refine(({ tickets, offeringId }) => !tickets || offeringId, {
    path: ['tickets'],
    error: 'Needs offeringId',
  });

export const Decline = z.strictObject({ reason: personal('Why.') });

export const Cancel = Decline.extend({
  asCustomer: z
    .boolean()
    .optional()
    .describe(
      'For staff: the customer asked, so the cancellation policy applies. Absent: true for a desk, if money is at stake.',
    ),
});

export const AcceptTerms = z.strictObject({
  acceptTerms: z.boolean().optional().describe('Needed where approval comes with terms.'),
});

export const Submit = AcceptTerms.extend({ payLater });

export const EndEarly = z.strictObject({ refundAmount: Amount.optional() });

export const Open = z.strictObject({
  fillTarget: FillTarget.nullable().optional().describe('Absent or null clears it.'),
});

export const Leave = z.strictObject({ customerId: CustomerId });

export const Join = Leave.extend({
  share: Amount.optional().describe("This person's part of the price, for your records."),
});

export const EditAddOns = z.strictObject({ addOns: AddOnChoices });

export const BookingFilter = z.strictObject({
  resourceId: Id.optional(),
  offeringId: Id.optional(),
  customerId: CustomerId.optional().describe(
    'A storefront must give this, `cartId`, `seriesId`, `participantId` or `open`.',
  ),
  cartId: Id.optional(),
  seriesId: Id.optional(),
  participantId: CustomerId.optional().describe('Those that this customer has joined, and not left.'),
  open: Flag.refine(Boolean, 'Give true, or leave it out')
    .optional()
    .describe('Those that have yet to begin, and have fewer participants than their `fillTarget`.'),
  metadata: text(541)
    .regex(/^[\w-]+:./s, 'Expected key:value')
    .optional()
    .describe('`key:value`. Those that have exactly this in their metadata.'),
  promoCode: Code.optional(),
  reference: z
    .string()
    .regex(/^[\da-z -]{1,40}$/i, 'Expected letters, digits and dashes')
    .optional()
    .describe(
      'In any letter case, with or without its dashes. Without its last number, it finds every booking of the cart.',
    ),
  from: QueryInstant.optional().describe('Bookings that end after this.'),
  to: QueryInstant.optional().describe('Bookings that start before this.'),
});
export type BookingFilter = z.output<typeof BookingFilter>;

export const CountsQuery = BookingFilter.check(toAfterFrom);

export const BookingsQuery = BookingFilter.extend({
  stage: commaList(z.enum(STAGES), STAGES.length).optional().describe('One or more, separated by commas.'),
  status: commaList(z.enum(STATUSES), STATUSES.length)
    .optional()
    .describe('One or more, separated by commas. It goes by `effectiveStatus`.'),
  order: z
    .enum(['start', 'newest'])
    .optional()
    .describe('`newest`: the last to be placed comes first. Absent: `start`.'),
  ...PageQuery.shape,
}).check(toAfterFrom);
export type BookingsQuery = z.output<typeof BookingsQuery>;

export const StageCounts = z.object({ counts: z.record(z.enum(STAGES), z.int()) });
export type StageCounts = z.output<typeof StageCounts>;
