import { z } from 'zod';
import { Locale } from '#libs/domain/customer/locale.js';
import { PAYMENT_STATES } from '#libs/domain/guest/own-payments.js';
import { Amount, Money } from '#libs/domain/money/money.js';
import { When } from '#libs/domain/offering/timing.js';
import { GivenAnswers } from '#libs/domain/questions/answers.js';
import { Day, endsAfterStart } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import { RangeQuery, Timestamp } from '../../platform/http/schemas.js';
import { Decline, Reduce } from '../bookings/index.js';
import { SlotsQuery } from '../offerings/index.js';
import { TestPayment } from '../public/index.js';

export const InLanguage = z.object({
  locale: Locale.optional().describe("The language of names and questions. Absent: the customer's."),
});
export type InLanguage = z.output<typeof InLanguage>;

const shown = Amount.default(0);

const expected = z
  .strictObject({ total: shown, due: shown, refund: shown })
  .prefault({})
  .describe('The amounts of the preview that the guest saw. If one is now another, nothing happens.');

export const GuestCancel = Decline.extend({
  expected: z
    .strictObject({ refund: shown, fee: shown })
    .optional()
    .describe('What the guest was shown. If either is now another amount, nothing is cancelled.'),
  expectedRefund: Amount.optional().describe(
    'What the guest was shown. If it is now less, nothing is cancelled.',
  ),
  expectedFee: Amount.optional().describe(
    'What the guest was shown. If it is now more, nothing is cancelled.',
  ),
});
export type GuestCancel = z.output<typeof GuestCancel>;

export const GuestPayment = z.strictObject({
  expectedAmount: Amount.optional().describe(
    'What the guest was shown. If another amount is due, nothing is asked for.',
  ),
});
export type GuestPayment = z.output<typeof GuestPayment>;

export const GuestCheckout = GuestPayment.extend({
  acceptTerms: z.boolean().optional(),
  answers: GivenAnswers.optional(),
});
export type GuestCheckout = z.output<typeof GuestCheckout>;

export const GuestAnswersPatch = z.strictObject({ answers: GivenAnswers });
export type GuestAnswersPatch = z.output<typeof GuestAnswersPatch>;

const { durationMinutes, nights } = SlotsQuery.shape;

export const GuestSlotsQuery = RangeQuery.safeExtend({ durationMinutes, nights });
export type GuestSlotsQuery = z.output<typeof GuestSlotsQuery>;

export const MovePreview = When.check(endsAfterStart);
export type MovePreview = z.output<typeof MovePreview>;

export const GuestMove = When.extend({ expected }).check(endsAfterStart);
export type GuestMove = z.output<typeof GuestMove>;

const { asCustomer, ...reduction } = Reduce.shape;

const namesWhatGoes = z.refine<Partial<Record<keyof typeof reduction, unknown>>>(
  ({ quantity, tickets, returnTickets }) => !returnTickets !== !(quantity ?? tickets),
  { path: ['quantity'], error: 'Give either what stays, or returnTickets' },
);

export const ReductionPreview = z.strictObject(reduction).check(namesWhatGoes);
export type ReductionPreview = z.output<typeof ReductionPreview>;

export const GuestReduction = z.strictObject({ ...reduction, expected }).check(namesWhatGoes);
export type GuestReduction = z.output<typeof GuestReduction>;

export const RenewalPreview = When.pick({ checkOut: true, endsAt: true });
export type RenewalPreview = z.output<typeof RenewalPreview>;

export const GuestRenewal = RenewalPreview.extend({
  expected,
  acceptTerms: GuestCheckout.shape.acceptTerms,
  answers: GuestCheckout.shape.answers,
});
export type GuestRenewal = z.output<typeof GuestRenewal>;

export const NamedPayment = z.strictObject({ paymentIntentId: text(255) });
export type NamedPayment = z.output<typeof NamedPayment>;

export const GuestTestCard = NamedPayment.extend(TestPayment.shape);
export type GuestTestCard = z.output<typeof GuestTestCard>;

export const GuestPaymentState = z
  .object({
    state: z
      .enum(PAYMENT_STATES)
      .describe('`authorised` waits for the owner. `returned` came too late or twice, and is refunded.'),
    due: Money,
    clientSecret: z.string().nullable().describe('While it is `open`. Never log or store it.'),
    declined: z.boolean().describe('The latest attempt failed.'),
  })
  .meta({ id: 'GuestPaymentState' });
export type GuestPaymentState = z.output<typeof GuestPaymentState>;

export const NewDelivery = z.strictObject({
  url: text(2_000).pipe(z.url({ protocol: /^https$/, normalize: true, error: 'Expected an https address' })),
  expiresOn: Day.describe("The last day on which it works, in the booking's zone."),
});
export type NewDelivery = z.output<typeof NewDelivery>;

export const DeliveryView = z
  .object({
    url: z.string().nullable().describe('Null once the customer is erased.'),
    expiresOn: z.iso.date(),
    expiresAt: Timestamp.describe('The end of that day.'),
    sentAt: Timestamp.nullable(),
  })
  .meta({ id: 'Delivery' });
export type DeliveryView = z.output<typeof DeliveryView>;
