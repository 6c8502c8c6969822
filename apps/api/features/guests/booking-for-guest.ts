/** Puts together what a guest sees of a booking. Parsing with the view's schema drops whatever it does not name. */
import type { Principal } from '#libs/domain/access/principal.js';
import { type Booking, isActive, moneyOf } from '#libs/domain/booking/booking.js';
import { cancellationFee } from '#libs/domain/booking/cancellation.js';
import { dayAt } from '#libs/domain/calendar/zone.js';
import { paymentInFlightFor } from '#libs/domain/collecting/checkout.js';
import { balanceChargeAt } from '#libs/domain/collecting/scheduled-charge.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { guestCheckoutOf, refundToGuest, withheldIfCancelled } from '#libs/domain/guest/guest-payment.js';
import { isInvitedToRenew, isRenewable, lastRenewalOf, renewalStart } from '#libs/domain/guest/renewal.js';
import type { Preview } from '#libs/domain/guest/shown-money.js';
import type { Question } from '#libs/domain/questions/question.js';
import { obstacleToAnswering } from '#libs/domain/selling/answering.js';
import { offeringOf } from '#libs/domain/selling/claiming.js';
import { dateOf, iso, isoOrNull } from '#libs/domain/time.js';
import { withGreatestLength } from '#libs/domain/visitor-limits/usual-length.js';
import { namesOf, placeOf } from '#libs/notifications/cards.js';
import { translatedLines } from '#libs/notifications/price-lines.js';
import type { Translator } from '#libs/notifications/translator.js';
import { bookingFacts, currentView } from '../bookings/index.js';
import { GuestBooking, GuestPreview } from './guest-views.js';

export interface Reader {
  readonly caller: Principal;
  readonly t: Translator;
}

type Words = ReturnType<typeof namesOf>;

const linesFor = (context: DecisionContext, booking: Booking, { t }: Reader) =>
  translatedLines(t, offeringOf(context, booking), booking.cost?.lines);

export const questionsIn = (words: Words, questions: readonly Question[] = []) =>
  questions.map((each) => ({
    ...each,
    label: words.question(each),
    choiceLabels: each.choices?.map(words.choice),
  }));

export const timesOf = ({ time, timeZone }: Pick<Booking, 'time' | 'timeZone'>) => ({
  startsAt: isoOrNull(time?.startsAt),
  endsAt: isoOrNull(time?.endsAt),
  checkIn: time?.nights ? dateOf(dayAt(timeZone, time.startsAt)) : undefined,
  checkOut: time?.nights ? dateOf(dayAt(timeZone, time.endsAt)) : undefined,
});

const placeFor = (context: DecisionContext, booking: Booking) =>
  (booking.time && placeOf(context, booking)) || null;

function openPaymentFor(context: DecisionContext, bookingId: string) {
  const payment = paymentInFlightFor(context, bookingId);
  return {
    paymentIntentId: payment?.intentId ?? null,
    due: payment ? { amount: payment.amount, currency: payment.currency } : null,
  };
}

/** The caller adds the two fields that have to be decrypted. */
const FromStates = GuestBooking.omit({ locale: true, delivery: true });

export function bookingForGuest(context: DecisionContext, booking: Booking, reader: Reader) {
  const { now } = context;
  const { terms, account, heldMove } = booking;
  const offering = offeringOf(context, booking);
  const words = namesOf(context, booking, reader.t);
  const full = currentView(context, booking, reader.caller);
  const checkout = guestCheckoutOf(context, booking);
  const canMove = full.actions.includes('move');
  const renewing = renewingOf(context, booking, reader);
  return FromStates.parse({
    ...full,
    ...cancellingOf(context, booking, full.actions.includes('cancel')),
    ...renewing,
    name: words.name,
    lines: linesFor(context, booking, reader),
    issuesTickets: terms.issuesTickets === true,
    now: iso(now),
    place: placeFor(context, booking),
    picture: offering.pictures?.[0],
    tickets: booking.tickets?.map((each) => ({
      ...each,
      name: words.ticketType({ id: each.type, name: each.name }),
    })),
    addOns: full.addOns.map((each) => ({ ...each, name: words.addOn(each) })),
    isOffer: booking.entryId !== undefined && booking.status === 'held',
    isInSeries: booking.seriesId !== undefined,
    policy: booking.leastCancellationFee || booking.beforeStaffMoves ? null : terms,
    refundGoesToAnother: account?.paidByAnother === true,
    refundWaits: Boolean(account?.disputes?.disputed),
    canPayBalance: full.actions.includes('pay-balance'),
    balanceChargedAt: booking.chargeFailures ? null : isoOrNull(balanceChargeAt(booking)),
    canMove,
    whyNotMovable: full.blocked.find(({ action }) => action === 'move')?.code,
    canReduce: full.actions.includes('reduce'),
    canAnswer: canAnswer(booking, reader.caller, now),
    lacksAnswers: Boolean(full.unanswered?.length),
    timing: canMove || renewing.renewable ? withGreatestLength(offering, booking.time) : undefined,
    heldMove:
      heldMove && now < heldMove.expiresAt
        ? {
            ...timesOf({ time: heldMove.move.time, timeZone: booking.timeZone }),
            ...openPaymentFor(context, booking.id),
            expiresAt: iso(heldMove.expiresAt),
          }
        : undefined,
    checkout: checkout && {
      ...checkout,
      questions: checkout.questions && questionsIn(words, checkout.questions),
      needsApproval: terms.approval !== undefined && !booking.approvedAt,
    },
  });
}

export const canAnswer = (booking: Booking, caller: Principal, now: number) =>
  Boolean(booking.terms.questions?.length) && !obstacleToAnswering(booking, caller, now);

function cancellingOf(context: DecisionContext, booking: Booking, canCancel: boolean) {
  const money = (amount: number) => (canCancel && booking.cost ? moneyOf(booking, amount) : null);
  const withheld = withheldIfCancelled(context, booking);
  return {
    canCancel,
    refundIfCancelled: money(refundToGuest(context, booking)),
    feeIfCancelled: money(cancellationFee(booking, context.now)),
    withheldIfCancelled: (withheld && money(withheld)) || undefined,
  };
}

function renewingOf(context: DecisionContext, stay: Booking, reader: Reader) {
  const last = lastRenewalOf(context, stay);
  const active = last && isActive(last, context.now) ? last : undefined;
  const renewal = active && {
    ...bookingFacts(active, reader.caller, context.now),
    ...openPaymentFor(context, active.id),
  };
  const isSettled = active && (active.status !== 'held' || active.account?.isProcessing);
  if (isSettled || !isRenewable(context, stay)) return { renewal };

  const { terms } = offeringOf(context, stay);
  const { checkIn, startsAt } = renewalStart(context, stay);
  const renewable = {
    isInvited: isInvitedToRenew(context, stay),
    checkIn: checkIn === undefined ? undefined : dateOf(checkIn),
    startsAt: isoOrNull(startsAt) ?? undefined,
    policy: terms,
    terms: terms.approval?.terms ?? null,
    needsApproval: terms.approval !== undefined,
    questions: terms.questions && questionsIn(namesOf(context, stay, reader.t), terms.questions),
  };
  return { renewal, renewable };
}

export function previewForGuest(context: DecisionContext, { booking, money }: Preview, reader: Reader) {
  const amounts = Object.entries(money).map(([name, amount]: [string, number]) => [
    name,
    booking.cost ? moneyOf(booking, amount) : null,
  ]);
  return GuestPreview.parse({
    ...bookingFacts(booking, reader.caller, context.now),
    ...Object.fromEntries(amounts),
    lines: linesFor(context, booking, reader),
    place: placeFor(context, booking),
  });
}
