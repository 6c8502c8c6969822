/** Events in plain words. A type with no sentence of its own is told by its schema's description. */
import type { CartEvent } from '#libs/domain/cart/cart.js';
import type { HoldEvent, Span } from '#libs/domain/capacity/hold-events.js';
import { EVENT_SCHEMAS } from '#libs/domain/events.js';
import type { Time } from '#libs/domain/offering/timing.js';
import { isAllTime } from '#libs/domain/time.js';
import type { NewEvent } from '#libs/event-store/event-store.js';
import { formatInstant, formatInterval, formatMoney } from '#libs/notifications/format.js';

export interface Setting {
  readonly timeZone: string;
  /** Of the event's payment, or else of the booking. */
  readonly currency?: string;
  /** Gives null for what is erased. */
  readonly open: (sealed: string) => string | null;
}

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

const UNAPPLIED = {
  wrong_amount: 'it is the wrong amount',
  duplicate: 'it is a second payment',
  too_late: 'it came too late',
  booking_changed: 'the booking no longer called for it',
  internal_error: 'a fault kept it from being applied',
  unknown_payment: 'the log has no request for it',
};

const REFUND_CAUSES = {
  cancelled: 'the booking was cancelled',
  unapplied: 'the payment paid for nothing',
  repriced: 'the price fell',
  ended_early: 'the booking ended early',
  by_staff: 'staff granted it',
  in_stripe: "it was made in Stripe's dashboard",
};

export function sentenceFor(event: NewEvent, setting: Setting): string {
  const told =
    aboutCart(event as NewEvent & CartEvent, setting) ?? aboutClaim(event as NewEvent & HoldEvent, setting);
  return told ?? EVENT_SCHEMAS[event.type]?.description ?? event.type;
}

function aboutCart({ type, data }: CartEvent, { timeZone, currency, open }: Setting) {
  const at = (instant: number) => formatInstant(instant, timeZone);
  const during = (time: Time) => (time ? ` for ${formatInterval(time, timeZone)}` : '');
  const money = (amount: number) => formatMoney({ amount, currency: currency! });
  const priced = (cost?: { total: number }) => (cost ? ` The total is ${money(cost.total)}.` : '');

  switch (type) {
    case 'BookingHeld':
      return `Customer ${data.customerId} held ${data.quantity} × ${data.offeringId}${during(data.time)}, until ${at(data.expiresAt)}.${priced(data.cost)}`;
    case 'BookingExtended':
      return `The hold now lasts until ${at(data.expiresAt)}.`;
    case 'BookingMoved':
      return `It was moved, and is now${during(data.time)}.${priced(data.cost)}`;
    case 'BookingResized':
      return `Its quantity became ${data.quantity}.${priced(data.cost)}`;
    case 'BookingAddOnsChanged':
      return `Its add-ons became: ${data.addOns.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ') || 'none'}.${priced(data.cost)}`;
    case 'BookingSubmitted':
      return `It was sent to the owner, who has until ${at(data.expiresAt)} to answer.`;
    case 'BookingConfirmed':
      return `It was confirmed, ${BASES[data.basis]}.`;
    case 'BookingCompleted':
      return data.early ? 'It was ended early.' : 'It was completed.';
    case 'BookingMarkedNoShow':
      return 'The customer did not come.';
    case 'BookingCancelled': {
      const reason = data.reason ? ` The reason given: ${open(data.reason) ?? '(erased)'}` : '';
      return `It was cancelled by the ${data.by}${CANCELLATIONS[data.cause]}.${reason}`;
    }
    case 'BookingOpened':
      return data.fillTarget
        ? `It was opened to ${data.fillTarget} participants.`
        : 'Its fill target was cleared.';
    case 'ParticipantJoined':
      return `Customer ${data.customerId} joined it.`;
    case 'ParticipantLeft':
      return `Customer ${data.customerId} left it.`;
    case 'PaymentRequested':
      return `${money(data.amount)} was asked for, ${data.purpose === 'checkout' ? 'at checkout' : 'as the balance'}.`;
    case 'PaymentOpened':
      return `It can be paid at Stripe as ${data.intentId}.`;
    case 'PaymentReceived':
      return `${money(data.amount)} arrived ${data.intentId ? 'through Stripe' : 'in cash'}${data.unapplied ? `, but ${UNAPPLIED[data.unapplied]}` : ''}.`;
    case 'RefundRequested':
      return `${money(data.amount)} is to be refunded, because ${REFUND_CAUSES[data.cause]}.${data.awaitsDispute ? ' It is held back, because of a dispute.' : ''}`;
    case 'PaymentDeclined':
      return `The bank declined the payment (${data.reason}).`;
    case 'ChargeRefused':
      return `Stripe would not charge the balance, which is left to staff: ${data.message}`;
    case 'RefundFailed':
      return `The refund failed (${data.failure}), and is still owed.`;
    case 'DisputeRecorded':
      return `A dispute over ${money(data.amount)} (${data.reason}) has the status ${data.status}.`;
    default:
      return undefined;
  }
}

function aboutClaim({ stream, type, data }: NewEvent & HoldEvent, { timeZone }: Setting) {
  const [, kind, id] = /^(resource|slots|limit)-(.*)/.exec(stream) ?? [];
  const capacity = { slots: `the slot of ${id}`, limit: "the customer's limit" }[kind!] ?? id;
  const share = (span: Span) =>
    `${span.units} of ${capacity}${kind === 'resource' && !isAllTime(span) ? ` for ${formatInterval(span, timeZone)}` : ''}`;

  switch (type) {
    case 'HoldPlaced':
      return `It took ${share(data)}.`;
    case 'HoldExtended':
      return `Its claim on ${capacity} now lapses on ${formatInstant(data.expiresAt, timeZone)}.`;
    case 'HoldConfirmed':
      return `Its claim on ${capacity} became firm.`;
    case 'HoldExpired':
    case 'HoldReleased':
      return `It gave back ${share(data)}.`;
    case 'HoldMoved':
      return `It ${[data.from && `gave back ${share(data.from)}`, data.to && `took ${share(data.to)}`].filter(Boolean).join(', and ')}.`;
    case 'HoldFinished':
      return `It is over, and ${data.keptUntil < data.endsAt ? 'frees the rest of' : 'keeps'} its claim on ${capacity}.`;
    default:
      return undefined;
  }
}
