/** A visitor's bookings and cart. They hold nothing about any person, not even the visitor's own details and answers. */
import { z } from 'zod';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { type Booking, dueUpFront, effectiveStatus, isActive } from '#libs/domain/booking/booking.js';
import { currencyOf, lockOf } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Money } from '#libs/domain/money/money.js';
import { taxesOf, taxOfLines } from '#libs/domain/pricing/lines.js';
import { offeringOf } from '#libs/domain/selling/claiming.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { wordsOf } from '#libs/domain/site/presentation.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { canPayAtDesk } from '#libs/domain/visitors/buying.js';
import { needsSignIn } from '#libs/domain/visitors/cart-owner.js';
import { isSold, ownCart, type OwnCart } from '#libs/domain/visitors/visitor.js';
import { translatedLines } from '#libs/notifications/price-lines.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { bookingFacts, BookingView, Taxes } from '../bookings/index.js';
import {
  choosableResources,
  PublicQuestion,
  PublicTerms,
  questionsView,
  termsView,
} from './offering-view.js';
import type { SiteVisitor } from './visitor-gate.js';

const SHOWN = [
  ...['id', 'reference', 'cartId', 'offeringId', 'startsAt', 'endsAt', 'checkIn', 'checkOut', 'timeZone'],
  ...[
    'quantity',
    'tickets',
    'guests',
    'addOns',
    'status',
    'effectiveStatus',
    'stage',
    'expiresAt',
    'promoCode',
  ],
  ...['total', 'tax', 'lines', 'taxes', 'paid', 'refunded', 'refunding', 'balance', 'dueUpFront'],
] as const;

const Shown = BookingView.pick(
  Object.fromEntries(SHOWN.map((field) => [field, true])) as Record<(typeof SHOWN)[number], true>,
);

export const PublicBooking = Shown.extend({
  status: BookingView.shape.effectiveStatus,
  name: z.string().describe("The offering's."),
  resourceName: z.string().optional().describe("Which of the offering's `resources` it has."),
  questions: z.array(PublicQuestion),
  terms: PublicTerms,
  issuesTickets: z.boolean(),
}).meta({ id: 'PublicBooking' });
export type PublicBooking = z.output<typeof PublicBooking>;

export function bookingView(context: DecisionContext, booking: Booking, locale?: string): PublicBooking {
  const offering = offeringOf(context, booking);
  const words = wordsOf(offering, locale);
  const facts = bookingFacts(booking, CUSTOMER, context.now);
  const own = choosableResources(context, offering).filter(({ id }) => facts.resourceIds.includes(id));
  return {
    ...(Object.fromEntries(SHOWN.map((field) => [field, facts[field]])) as z.output<typeof Shown>),
    status: facts.effectiveStatus,
    name: words.name,
    lines: translatedLines(
      translatorFor(locale, settingsOf(context).business?.language),
      offering,
      booking.cost?.lines,
    ),
    resourceName: own.map(({ name }) => name).join(', ') || undefined,
    tickets: facts.tickets?.map((each) => ({ ...each, name: words.ticketType({ ...each, id: each.type }) })),
    addOns: facts.addOns.map((each) => ({ ...each, name: words.addOn(each) })),
    questions: questionsView(booking.terms, words),
    terms: termsView(booking.terms),
    issuesTickets: booking.terms.issuesTickets ?? false,
  };
}

export const PublicQuote = PublicBooking.pick({
  total: true,
  tax: true,
  lines: true,
  taxes: true,
  dueUpFront: true,
  startsAt: true,
  endsAt: true,
});
export type PublicQuote = z.output<typeof PublicQuote>;

export const PublicCart = z
  .object({
    now: Timestamp.describe("The service's time, for a countdown."),
    state: z
      .enum(['open', 'paying', 'processing', 'requested', 'confirmed', 'expired', 'empty'])
      .describe('`paying`: a checkout locks it. `processing`: a bank is working on its payment.'),
    expiresAt: Timestamp.nullable().describe('The first deadline among its live holds.'),
    promoCode: z.string().nullable(),
    total: Money.nullable(),
    tax: Money.nullable(),
    taxes: Taxes,
    due: Money.nullable().describe('What checkout would ask for.'),
    canPayAtDesk: z.boolean(),
    needsSignIn: z
      .boolean()
      .describe('A limit for each customer applies, so checkout needs a Customer-Token.'),
    signedIn: z.boolean(),
    bookings: z.array(PublicBooking).describe('Its live lines or, if it has none, those that expired.'),
  })
  .meta({ id: 'PublicCart' });
export type PublicCart = z.output<typeof PublicCart>;

function stateOf(cart: OwnCart, lines: Booking[], now: number): PublicCart['state'] {
  const statuses = lines.map((line) => effectiveStatus(line, now));
  if (!lines.length) return 'empty';
  if (statuses.includes('expired')) return 'expired';
  if (statuses.includes('pending_approval')) return 'requested';
  if (isSold(cart)) return 'confirmed';
  const lock = lockOf(cart);
  return !lock ? 'open' : lock.processing ? 'processing' : 'paying';
}

export function cartView(context: DecisionContext, visitor: SiteVisitor, locale?: string): PublicCart {
  const cart = ownCart(context, visitor);
  const { bookings, holds } = cart;
  const live = bookings.filter((each) => isActive(each, context.now));
  const lines = live.length ? live : bookings.filter(({ status }) => status !== 'cancelled');
  const priced = lines.flatMap(({ cost }) => cost?.lines ?? []);
  const currency = currencyOf(cart);
  const summed = (amounts: number[]) => (currency ? { amount: sum(amounts), currency } : null);
  return {
    now: iso(context.now),
    state: stateOf(cart, lines, context.now),
    expiresAt: isoOrNull(holds.length ? Math.min(...holds.map(({ expiresAt }) => expiresAt!)) : null),
    promoCode: live.find(({ promo }) => promo)?.promo!.code ?? null,
    total: summed(lines.map(({ cost }) => cost?.total ?? 0)),
    tax: summed([taxOfLines(priced)]),
    taxes: taxesOf(priced),
    due: summed(holds.map(dueUpFront)),
    canPayAtDesk: holds.some(dueUpFront) && canPayAtDesk(context, holds),
    needsSignIn: needsSignIn(context, holds),
    signedIn: visitor.proven !== undefined,
    bookings: lines.map((line) => bookingView(context, line, locale)),
  };
}
