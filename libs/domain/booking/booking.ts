import { hasLapsed } from '../capacity/usage.js';
import { upFrontOf } from '../money/policy.js';
import type { Terms } from '../offering/offering-events.js';
import { sameTime } from '../offering/timing.js';
import type { Account } from '../payment/account.js';
import type { Promo } from '../pricing/discount.js';
import { withLines } from '../pricing/format-1.js';
import type { Cost } from '../pricing/lines.js';
import { answersAfter, askedUnder } from '../questions/follow-change.js';
import { unknownEvent } from '../values.js';
import type {
  Agreement,
  BookingChanged,
  BookingEvent,
  BookingHeld,
  BookingMoved,
  Cancellation,
} from './booking-events.js';
import { endOfHeldMove, type WithHeldMove } from './held-move.js';
import {
  placesOf,
  ticketsAfter,
  ticketsMovedTo,
  ticketsReplaced,
  withCheckIn,
  type WithTickets,
} from './issued-tickets.js';
import type { Status } from './lifecycle.js';

export interface Participant {
  readonly customerId: string;
  readonly share?: number;
  readonly joinedAt: number;
  readonly leftAt?: number;
}

export interface Deal {
  readonly startsAt: number;
  readonly total: number;
  /** Present if they were those of another offering. */
  readonly terms?: Terms;
}

/** Plain data, so that a read model can store it as it is. */
export interface Booking
  extends Readonly<Omit<BookingHeld, 'bookingId' | 'expiresAt' | 'cost'>>, WithHeldMove, WithTickets {
  readonly id: string;
  readonly cost?: Cost;
  /** Present once it has changed since staff agreed its total. */
  readonly agreement?: Agreement;
  readonly promo?: Promo;
  readonly status: Status;
  readonly placedAt: number;
  /** Null once it is confirmed or cancelled. */
  readonly expiresAt: number | null;
  readonly originalStartsAt?: number;
  /** Its start and total before each move by staff, since the customer last chose its time. */
  readonly beforeStaffMoves?: readonly Deal[];
  /** What cancelling already cost when the customer changed it. A change never lowers that. */
  readonly leastCancellationFee?: number;
  readonly endedEarly?: boolean;
  /** What undoing its completion or no-show goes back to. */
  readonly beforeFinish?: Pick<Booking, 'claims' | 'time'> & { readonly status: 'confirmed' | 'in_service' };
  /** When staff last undid each step. */
  readonly undoneAt?: { readonly start?: number; readonly completion?: number; readonly no_show?: number };
  /** Counts the changes that a calendar must hear of. */
  readonly revision?: number;
  readonly participants?: readonly Participant[];
  readonly formerCustomerIds?: readonly string[];
  readonly answeredAt?: number;
  readonly acceptedTerms?: string;
  readonly approvedAt?: number;
  readonly confirmedAt?: number;
  readonly movedAt?: number;
  readonly remindedAt?: number;
  readonly cancellation?: Cancellation & { readonly at: number };
  /** Absent until its cart has a payment for it. */
  readonly account?: Account;
  readonly chargeFailures?: { readonly firstAt: number; readonly lastAt: number };
  /** The mismatches with the catalogue that staff have accepted. */
  readonly keptDespite?: readonly string[];
  readonly guestLinkGeneration?: number;
  /** The bookings that its guest has held by their link, to follow it. Only the last can be active. */
  readonly renewalIds?: readonly string[];
  readonly delivery?: { readonly url: string; readonly expiresOn: number; readonly sentAt?: number };
}

/** Every hold comes here twice, and a spread is slow. The type checker sees that no field of the event is left out. */
export const newBooking = (held: BookingHeld, at: number): Booking =>
  ({
    id: held.bookingId,
    status: 'held',
    placedAt: at,
    offeringId: held.offeringId,
    customerId: held.customerId,
    seriesId: held.seriesId,
    namedByOwner: held.namedByOwner,
    time: held.time,
    timeZone: held.timeZone,
    quantity: held.quantity,
    claims: held.claims,
    overridden: held.overridden,
    terms: held.terms,
    tickets: held.tickets,
    guests: held.guests,
    addOns: held.addOns,
    cost: costIn(held, held),
    agreedReason: held.agreedReason,
    expiresAt: held.expiresAt,
    fillTarget: held.fillTarget,
    note: held.note,
    answers: held.answers,
    metadata: held.metadata,
    entryId: held.entryId,
    visit: held.visit,
  }) satisfies Booking & Record<Exclude<keyof BookingHeld, 'bookingId'>, unknown>;

const costIn = ({ cost }: Pick<BookingHeld, 'cost'>, booking: Omit<BookingHeld, 'bookingId' | 'expiresAt'>) =>
  cost && (cost.lines ? (cost as Cost) : withLines(cost, booking.terms, booking));

type Change = Exclude<BookingEvent, { type: 'BookingHeld' }>;

export const evolveBooking = (booking: Booking, event: Change, at: number): Booking => ({
  ...booking,
  ...endOfHeldMove(booking, event, at),
  ...changesTo(booking, event, at),
});

function changesTo(booking: Booking, { type, data }: Change, at: number): Partial<Booking> {
  const { participants = [], revision = 0 } = booking;
  switch (type) {
    case 'BookingExtended':
    case 'BookingExtensionWithdrawn':
      return { expiresAt: data.expiresAt };
    case 'BookingMoved':
      return {
        time: data.time,
        timeZone: data.timeZone ?? booking.timeZone,
        movedAt: at,
        keptDespite: undefined,
        claims: data.claims,
        overridden: data.overridden,
        ...contentsAfter({ ...booking, ...ticketsMovedTo(data.time, booking), time: data.time }, data),
        ...(data.offeringId && {
          offeringId: data.offeringId,
          tickets: data.tickets,
          agreedReason: data.agreedReason,
        }),
        revision: revision + 1,
        ...traceOfMove(booking, data),
      };
    case 'MoveHeld': {
      const { bookingId, ...held } = data;
      return { heldMove: { ...held, heldAt: at } };
    }
    case 'BookingResized': {
      const overridden = data.overridden && {
        rules: [...new Set([...(booking.overridden?.rules ?? []), ...data.overridden.rules])],
        closedTime: data.overridden.closedTime ?? booking.overridden?.closedTime,
      };
      return { claims: data.claims, ...(overridden && { overridden }), ...contentsAfter(booking, data) };
    }
    case 'BookingCountedInLimit':
    case 'BookingCountedInSlots':
      return { claims: data.claims };
    case 'BookingAddOnsChanged':
    case 'BookingRepriced':
      return contentsAfter(booking, data);
    case 'BookingNoteChanged':
      return { note: data.note };
    case 'BookingTransferred':
      return {
        ...withoutCustomer(booking),
        ...ticketsReplaced(booking),
        customerId: data.customerId,
        formerCustomerIds: data.onSite
          ? undefined
          : [...new Set([...(booking.formerCustomerIds ?? []), booking.customerId])],
        // When staff give it to someone else, its cart's token ends as its guest links do.
        visit: data.onSite && {
          ...booking.visit!,
          owner: data.onSite === 'anonymous' ? undefined : data.onSite,
        },
        namedByOwner: data.namedByOwner,
        claims: data.claims,
      };
    case 'BookingSubmitted':
      return { status: 'pending_approval', expiresAt: data.expiresAt, acceptedTerms: data.acceptedTerms };
    case 'BookingApproved':
      return { approvedAt: at };
    case 'BookingConfirmed':
      return { status: 'confirmed', expiresAt: null, confirmedAt: at, claims: data.claims ?? booking.claims };
    case 'BookingStarted':
      return { status: 'in_service' };
    case 'BookingCompleted':
      return {
        status: 'completed',
        beforeFinish: beforeFinish(booking),
        claims: data.claims,
        ...(data.early && { endedEarly: true }),
        ...(data.time && { time: data.time, revision: revision + 1 }),
      };
    case 'BookingMarkedNoShow':
      return { status: 'no_show', beforeFinish: beforeFinish(booking), claims: data.claims };
    case 'BookingStepUndone':
      return {
        status: data.status,
        claims: data.claims ?? booking.claims,
        beforeFinish: undefined,
        endedEarly: undefined,
        undoneAt: { ...booking.undoneAt, [data.step]: at },
        ...(data.time && { time: data.time, revision: revision + 1 }),
      };
    case 'BookingCancelled': {
      const cancellation = { by: data.by, cause: data.cause, reason: data.reason, at };
      return { status: 'cancelled', expiresAt: null, cancellation, revision: revision + 1 };
    }
    case 'BookingExpired':
      return { status: 'expired' };
    case 'BookingAnswered': {
      const others = booking.answers?.filter(({ questionId }) => !data.questionIds.includes(questionId));
      return { answers: [...(others ?? []), ...data.answers], answeredAt: at };
    }
    case 'BookingMetadataSet':
      return { metadata: data.metadata };
    case 'BookingOpened':
      return { fillTarget: data.fillTarget ?? undefined };
    case 'ParticipantJoined':
      return {
        participants: [...participants, { customerId: data.customerId, share: data.share, joinedAt: at }],
      };
    case 'ParticipantLeft':
      return {
        participants: participants.map((each) =>
          each.customerId === data.customerId && !each.leftAt ? { ...each, leftAt: at } : each,
        ),
      };
    case 'BalanceChargeFailed':
      return { chargeFailures: { firstAt: booking.chargeFailures?.firstAt ?? at, lastAt: at } };
    case 'BookingKept':
      return { keptDespite: data.despite };
    case 'BookingReminded':
      return { remindedAt: at };
    case 'GuestLinkReissued':
      return { guestLinkGeneration: (booking.guestLinkGeneration ?? 0) + 1 };
    case 'TicketsReplaced':
      // A guest link shows the codes, and came in the same mail as they did.
      return { ...ticketsReplaced(booking), guestLinkGeneration: (booking.guestLinkGeneration ?? 0) + 1 };
    case 'RenewalHeld':
      return { renewalIds: [...(booking.renewalIds ?? []), data.renewalId] };
    case 'DeliverySet':
      return { delivery: { url: data.url, expiresOn: data.expiresOn } };
    case 'DeliverySent':
      return { delivery: { ...booking.delivery!, sentAt: at } };
    case 'TicketCheckedIn':
      return withCheckIn(booking, data.ticket, {
        at: data.scannedAt ?? at,
        by: data.by,
        scanId: data.scanId,
      });
    case 'CheckInUndone':
      return withCheckIn(booking, data.ticket);
    case 'WrongEntryReported': {
      const { bookingId, scannedAt, ...entry } = data;
      return { wrongEntries: [...(booking.wrongEntries ?? []), { ...entry, at: scannedAt }] };
    }
    case 'MoveDropped':
    case 'CartAbandoned':
      return {};
    default:
      return unknownEvent({ type } as never satisfies typeof type);
  }
}

const beforeFinish = ({ status, claims, time }: Booking): Booking['beforeFinish'] => ({
  status: status === 'in_service' ? status : 'confirmed',
  claims,
  time,
});

/** Clears all that is the present customer's own: their text, their links and their place in a limit. */
function withoutCustomer(booking: Booking): Partial<Booking> {
  const { cancellation, beforeFinish, guestLinkGeneration = 0 } = booking;
  return {
    note: undefined,
    answers: undefined,
    agreedReason: undefined,
    delivery: undefined,
    renewalIds: undefined,
    chargeFailures: undefined,
    cancellation: cancellation && { ...cancellation, reason: undefined },
    guestLinkGeneration: guestLinkGeneration + 1,
    beforeFinish: beforeFinish && {
      ...beforeFinish,
      claims: beforeFinish.claims.filter(({ on }) => on !== 'limit'),
    },
  };
}

function contentsAfter(booking: Booking, data: BookingChanged): Partial<Booking> {
  const asked = data.terms ? askedUnder(booking, data.terms) : booking;
  const contents = {
    quantity: data.quantity ?? booking.quantity,
    tickets: data.tickets ?? booking.tickets,
    guests: data.guests ?? booking.guests,
    addOns: data.addOns ?? booking.addOns,
    terms: asked.terms,
    promo: data.promo === undefined ? booking.promo : (data.promo ?? undefined),
    agreedReason: data.agreedReason ?? booking.agreedReason,
    agreement: data.agreement,
    leastCancellationFee: data.cancellationFee ?? booking.leastCancellationFee,
  };
  const leaving = placesOf(booking, data.withdrawnTickets);
  const answers = asked.answers && answersAfter({ ...booking, answers: asked.answers }, contents, leaving);
  return {
    ...contents,
    ...ticketsAfter(booking, contents, leaving),
    answers,
    cost: costIn(data, { ...booking, ...contents }),
  };
}

function traceOfMove(booking: Booking, move: BookingMoved): Partial<Booking> {
  const { time, cost, terms, originalStartsAt = time?.startsAt, beforeStaffMoves = [] } = booking;
  // Another court at the same time changes nothing about what is due, or when.
  if (!move.offeringId && sameTime(time, move.time)) return {};
  if (isTentative(booking)) return { originalStartsAt };
  if (move.by === 'customer') return { originalStartsAt, beforeStaffMoves: undefined };
  // Only staff make a failed charge fall due afresh, or a customer could put it off by moving again and again.
  const trace = { originalStartsAt, chargeFailures: undefined };
  const deals = [...beforeStaffMoves, { startsAt: time!.startsAt, total: cost?.total ?? 0 }];
  return { ...trace, beforeStaffMoves: move.offeringId ? deals.map((deal) => ({ terms, ...deal })) : deals };
}

/** Whether it has a deadline to meet, lapsed or not. */
export const isTentative = ({ status }: Booking) => status === 'held' || status === 'pending_approval';

export const isCommitted = ({ status }: Booking) => status === 'confirmed' || status === 'in_service';

/** The status, except that a hold reads as expired from its deadline on, swept or not. */
export const effectiveStatus = (booking: Booking, now: number): Status =>
  isTentative(booking) && hasLapsed(booking.expiresAt!, now) ? 'expired' : booking.status;

export const isLiveHold = (booking: Booking, now: number) => effectiveStatus(booking, now) === 'held';

/** Neither expired nor cancelled. */
export const isActive = (booking: Booking, now: number) =>
  booking.status !== 'cancelled' && effectiveStatus(booking, now) !== 'expired';

export const hasBegun = ({ status, time }: Booking, now: number) =>
  status === 'in_service' || !time || time.startsAt <= now;

export const headCount = ({ participants = [] }: Booking) =>
  participants.filter(({ leftAt }) => !leftAt).length;

/** An amount in the currency of a booking that has a price. */
export const moneyOf = ({ terms }: Booking, amount: number) => ({ amount, currency: terms.price!.currency });

/** What is still to pay of the total. */
export const balanceOf = ({ cost, account }: Booking) =>
  Math.max(0, (cost?.total ?? 0) - (account?.credited ?? 0));

/** What is still to pay before it can be confirmed or, once it is, before its customer may make it dearer. */
export function dueUpFront(booking: Booking) {
  const { cost, terms, account, confirmedAt } = booking;
  if (!cost) return 0;
  // Such a deposit is enough only together with a saved method, from which the rest can still be taken.
  const needsSavedMethod = terms.deposit?.chargeBalanceDaysBefore !== undefined;
  if (confirmedAt && needsSavedMethod && !account?.canChargeBalance) return balanceOf(booking);
  return Math.max(0, upFrontOf(cost.total, terms.deposit, terms.price?.currency) - (account?.credited ?? 0));
}

export const canTakeBalance = (booking: Booking) => isCommitted(booking) || booking.status === 'completed';
