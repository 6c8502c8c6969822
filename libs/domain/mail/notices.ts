/** Who is to be told what, given the events that one decision added to a cart or a waitlist entry. */
import type { BookingEvent } from '../booking/booking-events.js';
import type { Booking } from '../booking/booking.js';
import { resourceIdsOf } from '../capacity/claim.js';
import { bookingIn, type Cart, type CartEvent, isPaymentEvent, paymentIn } from '../cart/cart.js';
import type { Fact } from '../ledger.js';
import type { PaymentEvent } from '../payment/payment-events.js';
import { concernsOf, isFor } from '../payment/payment.js';
import type { Entry, EntryEvent } from '../waitlist/entry.js';

/** Every kind of message, and who gets it. */
export const AUDIENCE = {
  confirmed: 'customer',
  moved: 'customer',
  cancelled: 'customer',
  request_sent: 'customer',
  request_received: 'owners',
  request_approved: 'customer',
  request_declined: 'customer',
  request_expired: 'customer',
  offer: 'customer',
  offer_to_approve: 'owners',
  entry_message: 'owners',
  renewal_invitation: 'customer',
  entry_voided: 'customer',
  entry_expired: 'customer',
  refund: 'customer',
  charge_failed: 'customer',
  payment_alert: 'staff',
  guest_link: 'customer',
  delivery: 'customer',
  abandoned_cart: 'customer',
} as const;
export type Kind = keyof typeof AUDIENCE;

export interface Notice {
  readonly kind: Kind;
  /** Whom it is to, or about. */
  readonly customerId: string;
  readonly bookingIds: string[];
  readonly resourceIds: string[];
  /** The payment, refund or waitlist entry that it is about. */
  readonly itemId: string | null;
}

/** Tells, with no state at hand, that an event is no news. Nearly all events of a hold end here. */
export function mayBeNews(stored: Fact & { version: number }): boolean {
  const event = stored as CartEvent | EntryEvent;
  switch (event.type) {
    case 'BookingHeld':
      return event.data.entryId !== undefined;
    // The first event of a cart is a hold, so the second can only be about a hold.
    case 'BookingMoved':
    case 'BookingCancelled':
    case 'BookingExpired':
      return stored.version > 2;
    case 'EntryJoined':
      return event.data.message !== undefined;
    case 'BookingConfirmed':
    case 'BookingSubmitted':
    case 'RefundSucceeded':
      return true;
    default:
      return event.type in ALWAYS || isAlarming(event);
  }
}

const ALWAYS: Partial<Record<(CartEvent | EntryEvent)['type'], Kind>> = {
  BalanceChargeFailed: 'charge_failed',
  GuestLinkReissued: 'guest_link',
  DeliverySent: 'delivery',
  CartAbandoned: 'abandoned_cart',
  RenewalInvited: 'renewal_invitation',
  EntryVoided: 'entry_voided',
  EntryExpired: 'entry_expired',
};

const isAlarming = ({ type, data }: CartEvent | EntryEvent) =>
  type === 'RefundFailed' ||
  type === 'DisputeRecorded' ||
  (type === 'PaymentReceived' && data.unapplied !== undefined) ||
  (type === 'RefundRequested' && (data.manual || data.cause === 'in_stripe'));

/** Events of one kind make one notice, so a cart that is confirmed at once gives one message. */
export function cartNotices(before: Cart, after: Cart, events: readonly CartEvent[]): Notice[] {
  const groups = new Map<string, { kind: Kind; itemId: string | null; bookings: Set<Booking> }>();
  for (const event of events) {
    const found = isPaymentEvent(event) ? aboutPayment(event, after) : aboutBooking(event, before, after);
    for (const { kind, itemId = null, bookings } of found) {
      const key = `${kind} ${itemId}`;
      groups.set(key, {
        kind,
        itemId,
        bookings: new Set([...(groups.get(key)?.bookings ?? []), ...bookings]),
      });
    }
  }
  return [...groups.values()].map(({ kind, itemId, bookings: [...bookings] }) => ({
    kind,
    itemId,
    customerId: after.bookings[0]!.customerId,
    bookingIds: bookings.map(({ id }) => id),
    resourceIds: [...new Set(bookings.flatMap(({ claims }) => resourceIdsOf(claims)))],
  }));
}

interface Found {
  readonly kind: Kind;
  readonly itemId?: string;
  readonly bookings: readonly Booking[];
}

function aboutBooking(event: BookingEvent, before: Cart, after: Cart): Found[] {
  const booking = bookingIn(after, event.data.bookingId)!;
  const bookings = event.type === 'CartAbandoned' ? leftIn(after, booking) : [booking];
  return kindsFor(event, bookingIn(before, booking.id), booking).map((kind) => ({ kind, bookings }));
}

/** The holds that were in the cart together with the last to lapse. */
const leftIn = ({ bookings }: Cart, last: Booking) =>
  bookings.filter(({ status, expiresAt }) => status === 'expired' && expiresAt! > last.placedAt);

/** A customer hears nothing of a plain hold, so nothing of its move or its end either. */
function kindsFor({ type }: BookingEvent, was: Booking | undefined, booking: Booking): Kind[] {
  const wasRequest = was?.status === 'pending_approval';
  switch (type) {
    case 'BookingHeld':
      if (!booking.entryId) return [];
      return booking.terms.approval ? ['offer', 'offer_to_approve'] : ['offer'];
    case 'BookingSubmitted':
      return booking.approvedAt ? [] : ['request_sent', 'request_received'];
    case 'BookingConfirmed':
      return [booking.approvedAt ? 'request_approved' : 'confirmed'];
    case 'BookingMoved':
      return booking.confirmedAt ? ['moved'] : [];
    case 'BookingCancelled':
      if (!wasRequest && !booking.confirmedAt) return [];
      return [booking.cancellation!.cause === 'declined' ? 'request_declined' : 'cancelled'];
    case 'BookingExpired':
      return wasRequest ? ['request_expired'] : [];
    case 'BalanceChargeFailed':
      return was?.chargeFailures || booking.cancellation ? [] : [ALWAYS[type]!];
    default:
      return ALWAYS[type] ? [ALWAYS[type]] : [];
  }
}

function aboutPayment(event: PaymentEvent, cart: Cart): Found[] {
  const payment = paymentIn(cart, event.data.paymentId)!;
  if (event.type === 'RefundSucceeded') {
    const { id: itemId, shares } = payment.refunds.find(({ id }) => id === event.data.refundId)!;
    return [{ kind: 'refund', itemId, bookings: shares.map(({ bookingId }) => bookingIn(cart, bookingId)!) }];
  }
  if (!isAlarming(event) || !concernsOf(payment).length) return [];
  const bookings = cart.bookings.filter(({ id }) => isFor(payment, id));
  return [{ kind: 'payment_alert', itemId: payment.id, bookings }];
}

export function entryNotices(entry: Entry, events: readonly EntryEvent[]): Notice[] {
  const about = { itemId: entry.id, customerId: entry.customerId, resourceIds: entry.resourceIds };
  return events.flatMap(({ type, data }): Notice[] => {
    if (type === 'RenewalInvited')
      return [{ ...about, kind: ALWAYS[type]!, customerId: data.customerId, bookingIds: [data.bookingId] }];
    const kind = type === 'EntryJoined' && entry.message ? 'entry_message' : ALWAYS[type];
    return kind ? [{ ...about, kind, bookingIds: [] }] : [];
  });
}
