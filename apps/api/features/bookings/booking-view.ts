import { z } from 'zod';
import { may, type Principal } from '#libs/domain/access/principal.js';
import { Cancellation } from '#libs/domain/booking/booking-events.js';
import {
  balanceOf,
  type Booking,
  dueUpFront,
  effectiveStatus,
  isActive,
  isTentative,
} from '#libs/domain/booking/booking.js';
import { hasTickets } from '#libs/domain/booking/issued-tickets.js';
import type { HeldMove } from '#libs/domain/booking/held-move.js';
import { STATUSES } from '#libs/domain/booking/lifecycle.js';
import { stageOf, STAGES, stageShownTo } from '#libs/domain/booking/stage.js';
import { dayAt } from '#libs/domain/calendar/zone.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { cartIdOf, referenceOf } from '#libs/domain/ids.js';
import { StoredMetadata } from '#libs/domain/metadata.js';
import { Money } from '#libs/domain/money/money.js';
import { SALES_RULES } from '#libs/domain/offering/sales-rules.js';
import { netPaid, refundableOf } from '#libs/domain/payment/account.js';
import { StoredTickets } from '#libs/domain/pricing/purchase.js';
import { REFUSAL_CODES } from '#libs/domain/refusal.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import { actionsOn, ALL_ACTIONS, circumstancesOf } from '#libs/domain/selling/available-actions.js';
import { dateOf, iso, isoOrNull } from '#libs/domain/time.js';
import type { Vault } from '#libs/privacy/vault.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { AnswersView, answersView, encryptedAnswersIn, openAnswers } from './answers-view.js';
import { PriceView, priceView } from './price-view.js';

const money = (description: string) => Money.nullable().describe(`${description} Null when free.`);

export const BookingView = z
  .object({
    id: z.string(),
    reference: z.string().describe('For people to read out. Unique.'),
    cartId: z.string(),
    seriesId: z.string().optional().describe('Present if it is one date of a series.'),
    offeringId: z.string(),
    customerId: z.string(),
    resourceIds: z.array(z.string()),
    resourceGenerations: z
      .record(z.string(), z.int())
      .optional()
      .describe('By id: how many deleted resources had it before the one that is booked. Absent: none.'),
    startsAt: Timestamp.nullable().describe('Null for stock.'),
    endsAt: Timestamp.nullable(),
    checkIn: z.iso.date().optional(),
    checkOut: z.iso.date().optional(),
    timeZone: z.string(),
    originalStartsAt: Timestamp.nullable().describe('The start before its first move.'),
    overridden: z
      .array(z.enum(SALES_RULES))
      .optional()
      .describe('The rules that staff passed over to place it here.'),
    heldMove: z
      .object({
        startsAt: Timestamp,
        endsAt: Timestamp,
        resourceIds: z.array(z.string()),
        expiresAt: Timestamp,
      })
      .optional()
      .describe('Where it goes if the payment that `pay-move` asked for comes before `expiresAt`.'),
    quantity: z.int(),
    tickets: StoredTickets.optional().describe('Present if its offering has ticket types.'),
    guests: z.int().optional(),
    status: z.enum(STATUSES).describe('As stored.'),
    effectiveStatus: z.enum(STATUSES).describe('`expired` from the deadline on, swept or not.'),
    stage: z.enum(STAGES).describe('The status with the clock folded in.'),
    actions: z.array(z.enum(ALL_ACTIONS)).describe('What this caller can do with it now.'),
    blocked: z
      .array(z.object({ action: z.enum(ALL_ACTIONS), code: z.enum(REFUSAL_CODES) }))
      .describe('Actions that would apply to it, each with the refusal that it would get.'),
    placedAt: Timestamp,
    expiresAt: Timestamp.nullable(),
    ...PriceView.shape,
    promoCode: z.string().optional(),
    agreedReason: z.string().nullable().optional().describe('For staff: why another total was agreed.'),
    paid: money('All that arrived, before refunds.'),
    refunded: money('What has gone back.'),
    refunding: money('What is owed back, and has not yet gone.'),
    netPaid: money('What was paid, less what has gone or is owed back.'),
    refundable: money('The most that staff can refund now.'),
    disputed: Money.optional().describe('In a dispute that is still open. Absent if it was never disputed.'),
    lost: Money.optional().describe('Gone back through lost disputes. Absent if it was never disputed.'),
    refundWaiting: Money.optional().describe(
      'The part of `refunding` that waits for the outcome of a dispute.',
    ),
    paymentProcessing: z
      .literal(true)
      .optional()
      .describe('A bank is working on a payment, which can take days.'),
    balance: money('What is still to pay.'),
    dueUpFront: money('What must be paid before it is confirmed.'),
    addOns: z.array(z.object({ id: z.string(), name: z.string(), quantity: z.int(), amount: z.int() })),
    fillTarget: z.int().nullable(),
    participants: z.array(
      z.object({
        customerId: z.string(),
        share: z.int().nullable(),
        joinedAt: Timestamp,
        leftAt: Timestamp.nullable(),
      }),
    ),
    note: z.string().nullable(),
    ...AnswersView.shape,
    answeredAt: Timestamp.optional().describe('When its answers were last changed, if they have been.'),
    metadata: StoredMetadata.optional(),
    cancellation: Cancellation.extend({ reason: z.string().nullable(), at: Timestamp }).nullable(),
    entryId: z.string().optional().describe('The waitlist entry to which it was offered.'),
    hasDelivery: z.literal(true).optional(),
    hasTickets: z.boolean().optional().describe('True once it has tickets to be scanned at the door.'),
    approval: z
      .object({ terms: z.string().nullable(), termsAccepted: z.boolean(), approvedAt: Timestamp.nullable() })
      .optional(),
  })
  .meta({ id: 'Booking' });
export type BookingView = z.output<typeof BookingView>;

export type BookingFacts = Omit<BookingView, 'actions' | 'blocked'>;

/** All that the booking alone can tell. Personal data in it is still encrypted, so it can be kept as a receipt. `reveal` opens it. */
export function bookingFacts(booking: Booking, caller: Principal, now: number): BookingFacts {
  const { id, time, timeZone, terms, cost, account, cancellation, addOns = [], participants = [] } = booking;
  const currency = terms.price?.currency;
  const inMoney = (amount = 0) => (currency ? { amount, currency } : null);
  const generations = booking.claims
    .filter(({ generation }) => generation)
    .map(({ id, generation }) => [id, generation!] as const);
  const owes = isActive(booking, now) && booking.status !== 'no_show';
  // Named one by one, because a spread would put every later field on V8's slow path, in every hold.
  const { total, tax, lines, taxes } = priceView(cost, currency);
  const { questions, answers, unanswered } = answersView(booking);
  return {
    id,
    reference: referenceOf(id),
    cartId: cartIdOf(id),
    seriesId: booking.seriesId,
    offeringId: booking.offeringId,
    customerId: booking.customerId,
    resourceIds: resourceIdsOf(booking.claims),
    resourceGenerations: generations.length ? Object.fromEntries(generations) : undefined,
    startsAt: isoOrNull(time?.startsAt),
    endsAt: isoOrNull(time?.endsAt),
    checkIn: time?.nights ? dateOf(dayAt(timeZone, time.startsAt)) : undefined,
    checkOut: time?.nights ? dateOf(dayAt(timeZone, time.endsAt)) : undefined,
    timeZone,
    originalStartsAt: isoOrNull(booking.originalStartsAt),
    overridden: booking.overridden?.rules,
    heldMove: booking.heldMove && heldMoveView(booking.heldMove),
    quantity: booking.quantity,
    tickets: booking.tickets,
    guests: booking.guests,
    status: booking.status,
    effectiveStatus: effectiveStatus(booking, now),
    stage: stageShownTo(caller, stageOf(booking, now)),
    placedAt: iso(booking.placedAt),
    expiresAt: isoOrNull(booking.expiresAt),
    total,
    tax,
    lines,
    taxes,
    promoCode: booking.promo?.code,
    agreedReason: may(caller, 'back-office.read') ? booking.agreedReason : undefined,
    paid: inMoney(account?.paid),
    refunded: inMoney(account?.refunded),
    refunding: inMoney(account?.refunding),
    netPaid: inMoney(netPaid(account)),
    refundable: inMoney(refundableOf(account)),
    disputed: account?.disputes && inMoney(account.disputes.disputed)!,
    lost: account?.disputes && inMoney(account.disputes.lost)!,
    refundWaiting: account?.disputes && inMoney(account.disputes.refundWaiting)!,
    paymentProcessing: account?.isProcessing || undefined,
    balance: inMoney(owes ? balanceOf(booking) : 0),
    dueUpFront: inMoney(owes && isTentative(booking) ? dueUpFront(booking) : 0),
    addOns: addOns.map(({ id, name, quantity, amount }) => ({ id, name, quantity, amount })),
    fillTarget: booking.fillTarget ?? null,
    participants: participants.map(({ customerId, share = null, joinedAt, leftAt }) => ({
      customerId,
      share,
      joinedAt: iso(joinedAt),
      leftAt: isoOrNull(leftAt),
    })),
    note: booking.note ?? null,
    questions,
    answers,
    unanswered,
    answeredAt: isoOrNull(booking.answeredAt) ?? undefined,
    metadata: booking.metadata,
    cancellation: cancellation
      ? { ...cancellation, reason: cancellation.reason ?? null, at: iso(cancellation.at) }
      : null,
    entryId: booking.entryId,
    hasDelivery: booking.delivery && true,
    hasTickets: hasTickets(booking) || undefined,
    approval: terms.approval && {
      terms: terms.approval.terms ?? null,
      termsAccepted: booking.acceptedTerms !== undefined,
      approvedAt: isoOrNull(booking.approvedAt),
    },
  };
}

const heldMoveView = ({ move: { time, claims }, expiresAt }: HeldMove) => ({
  startsAt: iso(time!.startsAt),
  endsAt: iso(time!.endsAt),
  resourceIds: resourceIdsOf(claims),
  expiresAt: iso(expiresAt),
});

/** With its `actions`, which also depend on the catalogue. */
export const currentView = (context: DecisionContext, booking: Booking, caller: Principal): BookingView =>
  Object.assign(
    bookingFacts(booking, caller, context.now),
    actionsOn(booking, caller, context.now, circumstancesOf(context, booking, caller)),
  );

const encryptedIn = ({ note, cancellation, agreedReason, answers }: BookingFacts) => [
  ...encryptedAnswersIn({ answers }),
  note,
  cancellation?.reason,
  agreedReason,
];

const withText = <View extends BookingFacts>(
  view: View,
  open: (encrypted: string | null) => string | null,
): View => ({
  ...view,
  note: open(view.note),
  answers: openAnswers(view, open),
  agreedReason: view.agreedReason && open(view.agreedReason),
  cancellation: view.cancellation && { ...view.cancellation, reason: open(view.cancellation.reason) },
});

export async function revealAll<View extends BookingFacts>(vault: Vault, views: View[]): Promise<View[]> {
  const open = await vault.opener(views.flatMap(encryptedIn));
  return views.map((view) => withText(view, open));
}

export const reveal = async (vault: Vault, view: BookingView) =>
  encryptedIn(view).some(Boolean) ? (await revealAll(vault, [view]))[0]! : view;

/** Leaves out all personal text, so there is nothing to decrypt. */
export const withoutHostsText = (view: BookingView): BookingView => ({
  ...withText(view, () => null),
  answers: undefined,
});
