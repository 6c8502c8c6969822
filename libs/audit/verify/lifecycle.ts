import { type AnswersData, checkAnswers } from './answers.js';
import { followMove, type MoveData } from './held-move.js';
import { checkCost, type CostData } from './lines.js';
import { type BookingRecord, type Event, type Must, mustHold, type Span, when } from './records.js';
import { checkTickets, type TicketData } from './tickets.js';

const must: Must = mustHold('lifecycle');

export interface BookingData extends AnswersData, MoveData, TicketData {
  readonly status?: string;
  readonly override?: boolean;
  readonly basis?: string;
  readonly offeringId?: string;
  readonly overridden?: { rules: string[] };
  readonly claims?: (Span & { on: string; id: string })[];
  readonly cost?: CostData;
  readonly promo?: { code: string } | null;
  readonly terms?: AnswersData['terms'] &
    TicketData['terms'] & {
      approval?: unknown;
      deposit?: unknown;
      price?: { currency: string };
    };
}

const TENTATIVE = ['held', 'pending_approval'];
const OPEN = ['held', 'confirmed'];
const COMMITTED = ['confirmed', 'in_service'];

/** An event that is not listed changes no status, and may come at any time. */
const STEPS: Record<string, { from: string[]; to?: string }> = {
  BookingExtended: { from: TENTATIVE },
  BookingExtensionWithdrawn: { from: ['held'] },
  BookingResized: { from: [...OPEN, 'in_service'] },
  MoveHeld: { from: ['confirmed'] },
  // A bulk action also moves requests that wait for approval.
  BookingMoved: { from: [...TENTATIVE, ...COMMITTED] },
  BookingOpened: { from: OPEN },
  ParticipantJoined: { from: OPEN },
  ParticipantLeft: { from: OPEN },
  BookingSubmitted: { from: ['held'], to: 'pending_approval' },
  BookingApproved: { from: TENTATIVE },
  BookingConfirmed: { from: TENTATIVE, to: 'confirmed' },
  BookingStarted: { from: ['confirmed'], to: 'in_service' },
  BookingCompleted: { from: COMMITTED, to: 'completed' },
  BookingMarkedNoShow: { from: COMMITTED, to: 'no_show' },
  BookingCancelled: { from: [...TENTATIVE, 'confirmed'], to: 'cancelled' },
  BookingExpired: { from: TENTATIVE, to: 'expired' },
  RenewalHeld: { from: COMMITTED },
  TicketsReplaced: { from: [...COMMITTED, 'completed'] },
  BookingReminded: { from: ['confirmed'] },
  DeliverySet: { from: ['completed'] },
  DeliverySent: { from: ['completed'] },
};

/** A request ends when its time can no longer be booked, and the time given to a bank debit ends with the debit. */
const MAY_SHORTEN = ['BookingSubmitted', 'BookingExtensionWithdrawn'];

const LATE_PAYMENT = { from: ['expired'], to: 'confirmed' };

export function checkBookingEvent(bookings: Record<string, BookingRecord>, event: Event<BookingData>) {
  const { type, data } = event;
  const { bookingId: id, terms } = data;
  if (type === 'BookingHeld') {
    must(!bookings[id], () => `Booking ${id} is made a second time.`);
    bookings[id] = {
      status: 'held',
      deadline: data.expiresAt!,
      needsApproval: Boolean(terms!.approval),
      takesDeposit: Boolean(terms!.deposit),
      currency: terms!.price?.currency,
      total: 0,
      credited: 0,
      stated: {},
      taken: {},
    };
  }
  const booking = bookings[id];
  must(booking, () => `Booking ${id} was never made.`);
  const { status } = booking;
  if (type === 'BookingStepUndone') undoStep(booking, data);
  else takeStep(booking, event);
  checkAnswers(id, booking, data);
  checkTickets(id, booking, event);
  followMove(booking, event, Boolean(status !== booking.status || data.claims || data.cost));

  if (type === 'BookingMoved' && data.offeringId) {
    // A hold must meet the terms of its new offering. What is confirmed has met those of the old.
    const isHold = booking.status === 'held';
    booking.needsApproval = isHold && Boolean(terms!.approval);
    booking.takesDeposit = Boolean(terms!.deposit) || (!isHold && booking.takesDeposit);
  }
  const overridesLimit = Boolean(data.override ?? data.overridden?.rules.includes('customer_limit'));
  if (data.claims && data.basis !== 'late_payment')
    booking.mayExceedLimit = type === 'BookingCountedInLimit' || overridesLimit;
  booking.currency ??= terms?.price?.currency;
  if (data.promo !== undefined) booking.code = data.promo?.code;
  if (data.cost) checkCost(id, booking, data.cost);
  if (booking.status === 'expired' || booking.status === 'cancelled') booking.stated = {};
  else if (data.claims) {
    booking.stated = Object.fromEntries(data.claims.map(({ on, id, ...span }) => [`${on}-${id}`, span]));
  }
}

function takeStep(booking: BookingRecord, { type, data, recordedAt }: Event<BookingData>) {
  const step = data.basis === 'late_payment' ? LATE_PAYMENT : STEPS[type];
  if (!step) return;
  const { bookingId: id, expiresAt } = data;
  const { status, deadline } = booking;
  must(step.from.includes(status), () => `Booking ${id} is ${status}, not ${step.from.join(' or ')}.`);

  if (deadline !== null) {
    const lapsed = deadline <= recordedAt;
    if (step.to === 'expired') must(lapsed, () => `Booking ${id} was held until ${when(deadline)}.`);
    else if (step.to !== 'cancelled') must(!lapsed, () => `Booking ${id} lapsed at ${when(deadline)}.`);
    const earliest = MAY_SHORTEN.includes(type) ? recordedAt : deadline;
    must((expiresAt ?? deadline) >= earliest, () => `The hold of booking ${id} is shortened.`);
  }
  if (type === 'BookingApproved') booking.needsApproval = false;
  if (step.to === 'confirmed') must(!booking.needsApproval, () => `Booking ${id} was never approved.`);

  if (step.to === 'completed' || step.to === 'no_show') booking.finishedFrom = status;
  booking.status = step.to ?? status;
  booking.deadline = TENTATIVE.includes(booking.status) ? (expiresAt ?? deadline) : null;
}

function undoStep(booking: BookingRecord, { bookingId: id, status }: BookingData) {
  const earlier = booking.status === 'in_service' ? 'confirmed' : booking.finishedFrom;
  must(
    earlier && earlier === status,
    () => `Booking ${id} is ${booking.status}, and cannot go back to ${status}.`,
  );
  booking.status = earlier;
  delete booking.finishedFrom;
}
