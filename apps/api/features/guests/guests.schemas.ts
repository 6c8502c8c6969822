import { z } from 'zod';
import { Amount, Money } from '#libs/domain/money/money.js';
import { GivenAnswers } from '#libs/domain/questions/answers.js';
import { StoredQuestion } from '#libs/domain/questions/question.js';
import { Day } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { BookingView, Decline } from '../bookings/index.js';

export const GuestCancel = Decline.extend({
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

export const GuestDelivery = z.object({
  url: z.string().nullable().describe('Null once it has expired.'),
  expiresOn: z.iso.date(),
});

/** A link may be passed on, so it shows nothing of any person. */
export const GuestBooking = BookingView.pick({
  reference: true,
  startsAt: true,
  endsAt: true,
  checkIn: true,
  checkOut: true,
  timeZone: true,
  quantity: true,
  stage: true,
  expiresAt: true,
  addOns: true,
  total: true,
  tax: true,
  paid: true,
  refunded: true,
  refunding: true,
  balance: true,
})
  .extend({
    name: z.string().describe("The offering's."),
    canCancel: z.boolean(),
    refundIfCancelled: Money.nullable().describe(
      'What cancelling now gives back. Null when free or too late.',
    ),
    feeIfCancelled: Money.nullable().describe('What cancelling now keeps. Null when free or too late.'),
    withheldIfCancelled: Money.optional().describe(
      'What cancelling now withholds, to pay for the discount that the rest of the cart loses.',
    ),
    canPayBalance: z.boolean(),
    checkout: z
      .object({
        due: Money.nullable(),
        terms: z.string().nullable().describe('What must be accepted.'),
        questions: z.array(StoredQuestion).optional().describe('What must still be answered.'),
      })
      .nullable()
      .describe('What it takes to finish a hold, such as a waitlist offer. Null if this link cannot.'),
    delivery: GuestDelivery.nullable().describe('Null until it has been sent.'),
  })
  .meta({ id: 'GuestBooking' });
export type GuestBooking = z.output<typeof GuestBooking>;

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
