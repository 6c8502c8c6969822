import type { BOOKING_EVENTS, Overridden } from '#libs/domain/booking/booking-events.js';
import { referenceOf } from '#libs/domain/ids.js';
import { pairsOf } from '#libs/domain/metadata.js';
import { type Claim, resourceIdsOf } from '#libs/domain/resource/claim.js';
import { formatDay } from '#libs/notifications/format.js';
import {
  at,
  type Context,
  customer,
  during,
  money,
  reasonGiven,
  resources,
  type SentencesFor,
} from './context.js';

const BASES = {
  nothing_due: 'with nothing due',
  paid: 'as it was paid for',
  pay_later: 'to be paid later',
  late_payment: 'by a payment that came after it had expired',
};

const CANCELLATIONS = {
  requested: '',
  declined: ', who declined the request',
  resource_withdrawn: ', because its resource was withdrawn',
  payment_failed: ', because its payment failed',
};

const priced = (cost: { total: number } | undefined, context: Context) =>
  cost ? ` The total is ${money(cost.total, context)}.` : '';

const on = (claims: Claim[], context: Context) => resources(resourceIdsOf(claims), context);

const RULES = {
  hours: 'opening hours',
  customer_limit: 'the limit for each customer',
  sales_window: 'the sales window',
  length: 'the allowed length',
  grid: 'the allowed starts',
  horizon: 'the booking horizon',
  notice: 'the notice period',
};

const despite = (overridden?: Overridden) =>
  overridden
    ? ` Staff overrode ${new Intl.ListFormat('en-GB').format(overridden.rules.map((rule) => RULES[rule]))}.`
    : '';

const STEPS = { start: 'start', no_show: 'no-show', completion: 'completion' };

const voided = (tickets?: number[]) =>
  tickets ? ` Ticket${tickets.length > 1 ? 's' : ''} T${tickets.join(', T')} became void.` : '';

const WRONG_ENTRY = {
  already_checked_in: 'another scan has used it',
  ticket_void: 'it is void',
  not_started: 'it is for a later time',
};

export const BOOKING_SENTENCES: SentencesFor<typeof BOOKING_EVENTS> = {
  BookingHeld: ({ customerId, quantity, offeringId, time, expiresAt, cost, overridden, seriesId }, context) =>
    `${customer(customerId, context)} held ${quantity} × ${context.offeringName(offeringId)}${during(time, context)}${seriesId ? ', as one date of a series' : ''}, until ${at(expiresAt, context)}.${priced(cost, context)}${despite(overridden)}`,
  BookingExtended: ({ expiresAt }, context) => `The hold now lasts until ${at(expiresAt, context)}.`,
  BookingExtensionWithdrawn: ({ expiresAt }, context) =>
    `Its payment came to nothing, so the hold lasts only until ${at(expiresAt, context)}.`,
  BookingMoved: ({ time, claims, cost, offeringId, overridden }, context) =>
    `It was moved${offeringId ? ` to ${context.offeringName(offeringId)}` : ''}, and now has ${on(claims, context)}${during(time, context)}.${priced(cost, context)}${despite(overridden)}`,
  MoveHeld: ({ move: { claims, time }, expiresAt }, context) =>
    `A move to ${on(claims, context)}${during(time, context)} is held until ${at(expiresAt, context)}, while it is paid for.`,
  MoveDropped: 'The move was not paid for, so the booking stays as it is.',
  BookingNoteChanged: ({ note }) => `Its note was ${note ? 'edited' : 'cleared'}.`,
  BookingTransferred: ({ customerId, onSite }, context) =>
    onSite === 'anonymous'
      ? 'Its visitor went back to their cart, which again has no customer.'
      : `${customer(customerId, context)} became its customer.`,
  BookingStepUndone: ({ step }) => `Its ${STEPS[step]} was undone.`,
  BookingResized: ({ quantity, withdrawnTickets, cost, overridden }, context) =>
    `Its quantity became ${quantity}.${voided(withdrawnTickets)}${priced(cost, context)}${despite(overridden)}`,
  BookingCountedInLimit:
    'It began to count towards a limit for each customer, which was set after it was made.',
  BookingCountedInSlots: 'It took its place in slots that were listed after it was made.',
  BookingRepriced: ({ cost, promo, agreedReason }, context) => {
    if (promo) return `The promo code ${promo.code} was applied.${priced(cost, context)}`;
    return `${promo === null ? 'Its promo code was taken off' : 'Its price changed'}.${priced(cost, context)}${reasonGiven(agreedReason, context)}`;
  },
  BookingAddOnsChanged: ({ addOns, cost }, context) =>
    `Its add-ons became: ${addOns.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ') || 'none'}.${priced(cost, context)}`,
  BookingSubmitted: ({ expiresAt }, context) =>
    `It was sent to the owner, who has until ${at(expiresAt, context)} to answer.`,
  BookingApproved: 'It was approved.',
  BookingConfirmed: ({ basis }) => `It was confirmed, ${BASES[basis]}.`,
  BookingStarted: 'It was started.',
  BookingCompleted: ({ early }) => (early ? 'It was ended early.' : 'It was completed.'),
  BookingMarkedNoShow: 'The customer did not come.',
  BookingCancelled: ({ by, cause, reason }, context) =>
    `It was cancelled by the ${by}${CANCELLATIONS[cause]}.${reasonGiven(reason, context)}`,
  BookingExpired: 'Its deadline passed, and it expired.',
  BookingAnswered: ({ questionIds }) => `Its answers were changed: ${questionIds.join(', ')}.`,
  BookingMetadataSet: ({ metadata }) => `Its metadata became: ${pairsOf(metadata).join(', ') || 'none'}.`,
  BookingOpened: ({ fillTarget }) =>
    fillTarget ? `It was opened to ${fillTarget} participants.` : 'Its fill target was cleared.',
  ParticipantJoined: ({ customerId }, context) => `${customer(customerId, context)} joined it.`,
  ParticipantLeft: ({ customerId }, context) => `${customer(customerId, context)} left it.`,
  BalanceChargeFailed: 'A scheduled charge of its balance failed.',
  BookingKept: ({ despite }) =>
    ['Staff kept it as it is, though it no longer fits the catalogue.', ...despite].join(' '),
  GuestLinkReissued: 'Its guest links stopped working, and a new one is to be sent.',
  RenewalHeld: ({ renewalId }) =>
    `Its guest asked to stay on, and ${referenceOf(renewalId)} was held for them.`,
  DeliverySet: ({ expiresOn }) =>
    `It was given a delivery link, which works until the end of ${formatDay(expiresOn)}.`,
  DeliverySent: 'Its delivery link is to be sent.',
  TicketCheckedIn: ({ ticket, scannedAt }, context) =>
    `Ticket T${ticket} was checked in${scannedAt ? ` on ${at(scannedAt, context)}, with no network` : ''}.`,
  TicketsReplaced: 'Its tickets and guest links stopped working, and new ones are to be sent.',
  CheckInUndone: ({ ticket }) => `The check-in of ticket T${ticket} was undone.`,
  WrongEntryReported: ({ ticket, scannedAt, reason }, context) =>
    `A door with no network let someone in on ticket T${ticket} on ${at(scannedAt, context)}, though ${WRONG_ENTRY[reason]}.`,
  BookingReminded: 'A reminder fell due, and is to be sent to the customer.',
  CartAbandoned: "It was its cart's last hold to lapse, and the customer is to be told.",
};
