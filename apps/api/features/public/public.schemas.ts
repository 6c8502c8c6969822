/** What visitors may send. It leaves out all that only a key may set, such as a customer's id, a note or metadata. */
import { z } from 'zod';
import { Email } from '#libs/domain/customer/email.js';
import { Locale } from '#libs/domain/customer/locale.js';
import { Amount } from '#libs/domain/money/money.js';
import { When } from '#libs/domain/offering/timing.js';
import { GivenAnswers } from '#libs/domain/questions/answers.js';
import { endsAfterStart } from '#libs/domain/time.js';
import { Id, text } from '#libs/domain/values.js';
import { MAX_VISITOR_UNITS } from '#libs/domain/visitor-limits/house.js';
import { TypedName } from '#libs/domain/visitors/typed-name.js';
import { DatesQuery, PageQuery, QueryInstant, RangeQuery } from '../../platform/http/schemas.js';
import { AcceptTerms, NewHold, Party } from '../bookings/index.js';
import { SlotsQuery } from '../offerings/index.js';
import { TypedCode } from '../promo-codes/index.js';

const locale = Locale.optional().describe('The language of names and descriptions, such as `de`.');

export const InLocale = z.strictObject({ locale });
export type InLocale = z.output<typeof InLocale>;

export const PublicOfferingsQuery = PageQuery.extend({
  limit: z.coerce.number().int().min(1).max(100).default(100),
  locale,
});
export type PublicOfferingsQuery = z.output<typeof PublicOfferingsQuery>;

const { durationMinutes, stepMinutes, nights, resourceId } = SlotsQuery.shape;
const search = { durationMinutes, stepMinutes, nights, resourceId, locale };

export const PublicSlotsQuery = RangeQuery.safeExtend(search);
export type PublicSlotsQuery = z.output<typeof PublicSlotsQuery>;

export const NightsQuery = DatesQuery.safeExtend({ resourceId, locale });
export type NightsQuery = z.output<typeof NightsQuery>;

export const NearestQuery = z.strictObject({
  startsAt: QueryInstant,
  quantity: z.coerce.number().int().min(1).max(MAX_VISITOR_UNITS).default(1),
  ...search,
});
export type NearestQuery = z.output<typeof NearestQuery>;

const { addOns, promoCode } = NewHold.shape;

export const PublicHold = When.extend({
  offeringId: Id,
  ...Party.shape,
  addOns,
  promoCode,
  resourceId: NewHold.shape.resourceId,
  replaces: Id.optional().describe(
    "A line of the bearer's cart. It is removed if this hold can be had, and kept if not.",
  ),
}).check(endsAfterStart);
export type PublicHold = z.output<typeof PublicHold>;

export const PublicLineChange = Party.extend({
  addOns: addOns.describe('These take the place of those that it has.'),
}).refine((change) => Object.keys(change).length, {
  path: ['quantity'],
  error: 'Give quantity, tickets, guests or addOns',
});
export type PublicLineChange = z.output<typeof PublicLineChange>;

export const PublicCode = z.strictObject({ code: TypedCode });
export type PublicCode = z.output<typeof PublicCode>;

const TypedDetails = z.strictObject({
  name: TypedName,
  email: Email,
  phone: text(40)
    .regex(/^[\d +()./-]+$/, 'Must be a phone number')
    .optional(),
  locale: Locale.optional().describe('The language of their mail, if they are a new customer.'),
});
export type TypedDetails = z.output<typeof TypedDetails>;

export const PublicCheckout = AcceptTerms.extend({
  customer: TypedDetails,
  answers: z
    .record(Id, GivenAnswers)
    .refine((all) => Object.keys(all).length <= MAX_VISITOR_UNITS, 'There are more than a cart has lines')
    .meta({ maxProperties: MAX_VISITOR_UNITS })
    .optional()
    .describe('By booking id. Send them with every checkout.'),
  payAtDesk: z.boolean().optional(),
  expectedAmount: Amount.optional().describe(
    'What the visitor was shown. If another amount is due, nothing is done.',
  ),
});
export type PublicCheckout = z.output<typeof PublicCheckout>;

export const TestPayment = z.strictObject({ card: z.enum(['good', 'declined']) });
export type TestPayment = z.output<typeof TestPayment>;

export const PublicEntryRequest = When.extend({
  offeringId: Id,
  ...Party.shape,
  message: text(2_000).optional().describe('To the owner.'),
  customer: TypedDetails.omit({ email: true }).describe('Used if no customer has the address yet.'),
}).check(endsAfterStart);
export type PublicEntryRequest = z.output<typeof PublicEntryRequest>;

export const CodeRequest = z.strictObject({ email: Email, locale: Locale.optional() });
export type CodeRequest = z.output<typeof CodeRequest>;

export const SignInRequest = z.strictObject({
  challenge: text(100),
  email: Email,
  code: z.string().regex(/^\d{6}$/, 'Must be six digits'),
});
export type SignInRequest = z.output<typeof SignInRequest>;
