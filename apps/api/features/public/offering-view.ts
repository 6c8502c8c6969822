/** An offering as anyone may see it. Each field is named, so one that is added to offerings stays private until it is listed here. */
import { z } from 'zod';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { drawnResource } from '#libs/domain/offering/drawn-resource.js';
import { Terms } from '#libs/domain/offering/offering-events.js';
import { type Offering, zoneOf } from '#libs/domain/offering/offering.js';
import { hasMemberPrices } from '#libs/domain/offering/sale.js';
import { StoredQuestion } from '#libs/domain/questions/question.js';
import { picturePath } from '#libs/domain/site/picture-id.js';
import { wordsOf } from '#libs/domain/site/presentation.js';
import { isoOrNull } from '#libs/domain/time.js';
import { MAX_VISITOR_UNITS, measure } from '#libs/domain/visitor-limits/house.js';
import { withGreatestLength } from '#libs/domain/visitor-limits/usual-length.js';
import { Timestamp } from '../../platform/http/schemas.js';

export type Words = ReturnType<typeof wordsOf>;

export const PublicTerms = Terms.pick({
  deposit: true,
  cancellation: true,
  changeCutoffHours: true,
  returnDays: true,
  approval: true,
}).meta({ id: 'PublicTerms' });

export const termsView = ({ deposit, cancellation, changeCutoffHours, returnDays, approval }: Terms) => ({
  deposit,
  cancellation,
  changeCutoffHours,
  returnDays,
  approval,
});

export const PublicQuestion = StoredQuestion.pick({ id: true, label: true, type: true })
  .extend({
    required: z.boolean(),
    per: z.enum(['booking', 'ticket']),
    choices: z
      .array(z.object({ value: z.string(), label: z.string() }))
      .optional()
      .describe('Show the label, and answer with the value.'),
  })
  .meta({ id: 'PublicQuestion' });

export const questionsView = ({ questions = [] }: Terms, words: Words) =>
  questions.map(({ id, label, type, required = false, per = 'booking' as const, choices }) => ({
    id,
    label: words.question({ id, label }),
    type,
    required,
    per,
    choices: choices?.map((value) => ({ value, label: words.choice(value) })),
  }));

const count = z.int().optional();

/** Parsing by it drops the list of slots, which has those that are not for sale too. */
const PublicTiming = z.object({
  type: z.enum(['range', 'grid', 'nights', 'slots', 'stock']),
  durationMinutes: count,
  stepMinutes: count,
  minMinutes: count,
  maxMinutes: count,
  checkIn: z.string().optional(),
  checkOut: z.string().optional(),
  minNights: count,
  maxNights: count,
  checkInDays: z.array(z.string()).optional(),
});

const named = { id: z.string(), name: z.string() };

export const PublicOffering = z
  .object({
    ...named,
    description: z.string().nullable(),
    pictures: z.array(z.object({ url: z.string(), alt: z.string().nullable() })),
    timeZone: z.string(),
    timing: PublicTiming,
    nextStartsAt: Timestamp.nullable().describe('Of listed slots, the first that is not over.'),
    lastStartsAt: Timestamp.nullable(),
    horizonDays: count,
    salesWindow: z.object({ opensAt: Timestamp.optional(), closesAt: Timestamp.optional() }).optional(),
    price: z
      .object({
        amount: z.int().describe('The lowest that is open to everyone.'),
        currency: z.string(),
        per: z.enum(['booking', 'hour', 'night']),
        varies: z.boolean(),
      })
      .nullable(),
    tax: z.object({ percent: z.number(), included: z.boolean() }).optional(),
    ticketTypes: z.array(z.object({ ...named, amount: z.int() })),
    addOns: z.array(
      z.object({
        ...named,
        amount: z.int(),
        per: z.enum(['booking', 'night', 'hour', 'person', 'person_night']),
        required: z.boolean(),
        maxQuantity: z.int(),
      }),
    ),
    questions: z.array(PublicQuestion),
    resources: z.array(z.object(named)).describe('The group from which a visitor may choose, if it has one.'),
    maxQuantity: z.int(),
    perCustomerLimit: z.int().nullable(),
    terms: PublicTerms,
    waitlist: z.boolean(),
    payAtDesk: z.boolean(),
    hasMemberPrices: z.boolean(),
    issuesTickets: z.boolean(),
  })
  .meta({ id: 'PublicOffering' });
export type PublicOffering = z.output<typeof PublicOffering>;

/** Any other resource, such as the staff or the room that a treatment needs, is the business's own affair. */
export function choosableResources(context: DecisionContext, offering: Offering) {
  const { anyOf = [] } = offering.draws[0]!;
  return (anyOf.length > 1 ? anyOf : []).flatMap((id) => {
    const { status, definition } = drawnResource(context, offering, id);
    return definition && status === 'active' ? { id, name: definition.name } : [];
  });
}

function lowestPrice({ price, ticketTypes }: Offering, now: number) {
  if (!price) return null;
  const rules = (price.rules ?? []).filter(
    ({ group, soldFrom = 0, soldBefore = Infinity }) => !group && soldFrom <= now && now < soldBefore,
  );
  const amounts = [...(ticketTypes?.length ? ticketTypes : [price]), ...rules].map(({ amount }) => amount);
  const { currency, per } = price;
  return { amount: Math.min(...amounts), currency, per, varies: new Set(amounts).size > 1 };
}

export function offeringView(context: DecisionContext, offering: Offering, locale?: string): PublicOffering {
  const { id, terms, salesWindow, tax, ticketTypes = [], addOns = [], pictures = [] } = offering;
  const words = wordsOf(offering, locale);
  const ahead = [...offering.slots.values()].filter(({ endsAt }) => endsAt > context.now);
  const perCustomerLimit = offering.perCustomerLimit > 0 ? offering.perCustomerLimit : null;
  const room = measure(context, offering, { id, time: null, quantity: 1 }).of;
  return {
    id,
    name: words.name,
    description: words.description ?? null,
    pictures: pictures.map((each) => ({ url: picturePath(each.id), alt: each.alt ?? null })),
    timeZone: zoneOf(context, offering),
    timing: PublicTiming.parse(withGreatestLength(offering)),
    nextStartsAt: isoOrNull(ahead[0]?.startsAt),
    lastStartsAt: isoOrNull(ahead.at(-1)?.startsAt),
    horizonDays: offering.horizonDays,
    salesWindow: salesWindow && {
      opensAt: isoOrNull(salesWindow.opensAt) ?? undefined,
      closesAt: isoOrNull(salesWindow.closesAt) ?? undefined,
    },
    price: lowestPrice(offering, context.now),
    tax: tax && { percent: tax.percent, included: tax.included },
    ticketTypes: ticketTypes.map((each) => ({
      id: each.id,
      name: words.ticketType(each),
      amount: each.amount,
    })),
    addOns: addOns.map((each) => ({
      id: each.id,
      name: words.addOn(each),
      amount: each.amount,
      per: each.per ?? 'booking',
      required: each.required ?? false,
      maxQuantity: each.maxQuantity,
    })),
    questions: questionsView(terms, words),
    resources: choosableResources(context, offering),
    maxQuantity: Math.min(MAX_VISITOR_UNITS, room, perCustomerLimit ?? Infinity),
    perCustomerLimit,
    terms: termsView(terms),
    waitlist: offering.waitlist !== undefined,
    payAtDesk: offering.payAtDesk ?? false,
    hasMemberPrices: hasMemberPrices(offering),
    issuesTickets: offering.issuesTickets ?? false,
  };
}
