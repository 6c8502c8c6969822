/** What a run should reach. A check proves nothing about a path that was never taken. */
import { BOOKING_EVENTS } from '#libs/domain/booking/booking-events.js';
import { PAYMENT_EVENTS, RefundCause } from '#libs/domain/payment/payment-events.js';
import { RESOURCE_EVENTS } from '#libs/domain/resource/resource-events.js';
import { ENTRY_EVENTS, VoidReason } from '#libs/domain/waitlist/entry.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import type { Tally } from './shared/tally.js';

/** The field that tells one kind of such an event from another. */
const KIND_IN: Record<string, string> = {
  BookingConfirmed: 'basis',
  BookingCancelled: 'cause',
  PaymentRequested: 'purpose',
  PaymentReceived: 'unapplied',
  RefundRequested: 'cause',
  EntryVoided: 'reason',
};

const PATHS: Record<string, readonly string[]> = {
  events: Object.keys({ ...RESOURCE_EVENTS, ...BOOKING_EVENTS, ...PAYMENT_EVENTS, ...ENTRY_EVENTS }).filter(
    (type) => !/^(GuestLink|Delivery)/.test(type),
  ),
  'events BookingConfirmed': ['nothing_due', 'paid', 'pay_later', 'late_payment'],
  'events BookingCancelled': ['requested', 'declined', 'resource_withdrawn', 'payment_failed'],
  'events PaymentRequested': ['checkout', 'balance', 'scheduled', 'move'],
  'events PaymentReceived': ['wrong_amount', 'duplicate', 'too_late', 'booking_changed'],
  'events RefundRequested': RefundCause.options,
  'events EntryVoided': VoidReason.options,
  'commit loop': ['batch', 'conflict', 'snapshot loaded'],
  clients: [
    'same answer again',
    'lost answer recovered',
    'OutcomeUnknown',
    'Overloaded',
    'StripeUnavailable',
  ],
  faults: ['crash', 'store answer lost', 'store call lands late', 'Stripe down', 'webhook lost'],
  'command hold': ['slot_taken', 'customer_limit_reached', 'checkout_in_progress', 'promo_code_refused'],
  'command change resource': ['ok', 'slot_taken'],
  'command change offering': ['ok', 'payment_required'],
  'command change end': ['ok'],
  'command scan': ['ok', 'already_checked_in', 'ticket_void', 'not_started'],
  'command confirm': ['hold_expired'],
};

export function countPaths(events: StoredEvent[], tally: Tally) {
  for (const { type, data } of events) {
    tally.count('events', type);
    const kind = KIND_IN[type] && (data as Record<string, string>)[KIND_IN[type]];
    if (kind) tally.count(`events ${type}`, kind);
  }
}

export const unreached = (tally: Tally) =>
  Object.entries(PATHS).flatMap(([group, names]) =>
    names.filter((name) => !tally.has(group, name)).map((name) => `${group}: ${name}`),
  );
