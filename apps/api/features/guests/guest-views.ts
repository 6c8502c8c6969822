/** What a guest link shows. It may be passed on, so it names no person, and nothing of any other booking. */
import { z } from 'zod';
import { WEEKDAYS } from '#libs/domain/calendar/schedule.js';
import { Money } from '#libs/domain/money/money.js';
import { AnswersById } from '#libs/domain/questions/answers.js';
import { StoredQuestion } from '#libs/domain/questions/question.js';
import { REFUSAL_CODES } from '#libs/domain/refusal.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { BookingView } from '../bookings/index.js';
import { NightsView, SlotsView } from '../offerings/index.js';
import { EntryView } from '../waitlist/index.js';

const Times = BookingView.pick({ startsAt: true, endsAt: true, checkIn: true, checkOut: true });

const Reading = z.object({
  name: z.string().describe("The offering's."),
  locale: z.string().nullable().describe("The customer's, if it is known."),
  now: Timestamp.describe("The service's time."),
});

const GuestQuestion = StoredQuestion.extend({
  choiceLabels: z
    .array(z.string())
    .optional()
    .describe('To show in place of `choices`, which are what is sent.'),
}).meta({ id: 'GuestQuestion' });

const Conditions = z.object({
  terms: z.string().nullable().describe('What must be accepted.'),
  questions: z.array(GuestQuestion).optional().describe('What must still be answered.'),
  needsApproval: z.boolean().describe('The owner is asked first, and a card is charged only if they agree.'),
});

const Policy = z
  .object({
    cancellation: z.array(z.object({ hoursBefore: z.number(), refundPercent: z.number() })).optional(),
    deposit: z
      .object({
        percent: z.number().optional(),
        amount: z.int().optional(),
        refundable: z.boolean(),
        chargeBalanceDaysBefore: z.int().optional(),
      })
      .optional(),
    returnDays: z.int().optional(),
  })
  .meta({ id: 'GuestPolicy' });

const ToPay = z.object({
  paymentIntentId: z.string().nullable(),
  due: Money.nullable(),
  expiresAt: Timestamp.nullable(),
});

export const GuestDelivery = z.object({
  url: z.string().nullable().describe('Null once it has expired.'),
  expiresOn: z.iso.date(),
});

export const GuestBooking = BookingView.pick({
  reference: true,
  timeZone: true,
  quantity: true,
  tickets: true,
  guests: true,
  stage: true,
  expiresAt: true,
  addOns: true,
  total: true,
  tax: true,
  lines: true,
  taxes: true,
  paid: true,
  refunded: true,
  refunding: true,
  balance: true,
  paymentProcessing: true,
})
  .extend({
    ...Times.shape,
    ...Reading.shape,
    place: z.string().nullable().describe('The names of its resources.'),
    picture: z.object({ id: z.string(), alt: z.string().optional() }).optional(),
    isOffer: z.boolean().describe('It came from the waitlist, and has not been taken.'),
    isInSeries: z.boolean(),
    issuesTickets: z.boolean(),
    policy: Policy.nullable().describe('Null once a change has made it an incomplete guide to the refund.'),
    canCancel: z.boolean(),
    refundIfCancelled: Money.nullable().describe(
      'What cancelling now gives back. Null when free or too late.',
    ),
    feeIfCancelled: Money.nullable().describe('What cancelling now keeps. Null when free or too late.'),
    withheldIfCancelled: Money.optional().describe(
      'What cancelling now withholds, to pay for the discount that the rest of the cart loses.',
    ),
    refundGoesToAnother: z.boolean().describe('Someone else paid, and money goes back to them.'),
    refundWaits: z.boolean().describe('A payment is disputed, and a refund waits for the outcome.'),
    canPayBalance: z.boolean(),
    balanceChargedAt: Timestamp.nullable().describe('When the saved payment method is to be charged.'),
    canMove: z.boolean(),
    whyNotMovable: z.enum(REFUSAL_CODES).optional(),
    canReduce: z.boolean(),
    canAnswer: z.boolean().describe('It has questions, and their answers can still be changed.'),
    lacksAnswers: z.boolean(),
    timing: z
      .object({
        type: z.enum(['range', 'grid', 'nights', 'slots', 'stock']),
        minMinutes: z.int().optional(),
        maxMinutes: z.int().optional(),
        minNights: z.int().optional(),
        maxNights: z.int().optional(),
        checkInDays: z.array(z.enum(WEEKDAYS)).optional(),
      })
      .optional()
      .describe("The offering's, while the booking can be moved or renewed."),
    heldMove: Times.extend(ToPay.shape).optional().describe('Where it goes if that is paid in time.'),
    checkout: Conditions.extend({ due: Money.nullable() })
      .nullable()
      .describe('What it takes to finish a hold, such as a waitlist offer. Null if this link cannot.'),
    renewable: Conditions.extend({
      isInvited: z
        .boolean()
        .describe('Someone is next in line, and gets the time unless this stay is renewed.'),
      checkIn: z.iso.date().optional(),
      startsAt: Timestamp.optional(),
      policy: Policy,
    })
      .optional()
      .describe('Present while the time that follows it can be booked by this link.'),
    renewal: BookingView.pick({ reference: true, stage: true, paymentProcessing: true })
      .extend({ ...Times.shape, ...ToPay.shape })
      .optional()
      .describe('The booking that this link made to follow it.'),
    delivery: GuestDelivery.nullable().describe('Null until it has been sent.'),
  })
  .meta({ id: 'GuestBooking' });
export type GuestBooking = z.output<typeof GuestBooking>;

const money = (description: string) => Money.nullable().describe(`${description} Null when free.`);

export const GuestPreview = BookingView.pick({
  quantity: true,
  total: true,
  tax: true,
  lines: true,
  taxes: true,
})
  .extend({
    ...Times.shape,
    place: GuestBooking.shape.place,
    due: money('To be paid before it takes effect.'),
    refund: money('What goes back.'),
    fee: money('What the cancellation policy keeps.'),
    withheld: money('What pays for the discount that the rest of the cart loses.'),
    balance: money('What is left to pay later.'),
  })
  .meta({ id: 'GuestPreview' });
export type GuestPreview = z.output<typeof GuestPreview>;

const fits = z.boolean().describe("There is room for the booking's whole party.");

export const GuestSlots = z.object({
  slots: z.array(SlotsView.shape.slots.element.omit({ available: true }).extend({ fits })),
});

export const GuestNights = z.object({
  nights: z.array(NightsView.shape.nights.element.omit({ available: true }).extend({ fits })),
});

export const GuestAnswers = z
  .object({ questions: z.array(GuestQuestion), answers: AnswersById })
  .meta({ id: 'GuestAnswers' });
export type GuestAnswers = z.output<typeof GuestAnswers>;

export const GuestEntry = EntryView.pick({ status: true, quantity: true, expiresAt: true })
  .extend({
    timeZone: z.string(),
    ...Times.shape,
    ...Reading.shape,
    picture: GuestBooking.shape.picture,
    hasBooking: z.boolean().describe('It was offered one, which the same link opens.'),
    canLeave: z.boolean(),
  })
  .meta({ id: 'GuestEntry' });
export type GuestEntry = z.output<typeof GuestEntry>;
