/** Who is to be told what, given the events that one decision added to a cart or a waitlist entry. */
import type { BookingEvent } from '../booking/booking-events.js';
import { type Booking, isCommitted } from '../booking/booking.js';
import { bookingIn, type Cart, type CartEvent, isPaymentEvent, paymentIn } from '../cart/cart.js';
import type { PaymentEvent } from '../payment/payment-events.js';
import { concernsOf, type Payment, type Refund } from '../payment/payment.js';
import { needsStaff, noNews } from '../reactions/reactions.js';
import { resourceIdsOf } from '../resource/claim.js';
import type { Entry, EntryEvent } from '../waitlist/entry.js';
import type { Kind } from './kinds.js';

/** A booking or a waitlist entry, with what it takes to find its owners. */
export interface Subject {
  readonly bookingId?: string;
  readonly resourceIds: readonly string[];
  /** A booking belongs to whoever owned its resources when it was made. */
  readonly madeAt?: number;
}

export interface Notice {
  readonly kind: Kind;
  /** Whom it is to, or about. Nobody is known for a payment of which there is no record. */
  readonly customerId?: string;
  readonly subjects: Subject[];
  /** The payment, refund or waitlist entry that it is about. */
  readonly itemId: string | null;
}

const isAlarming = ({ type, data }: PaymentEvent) =>
  type === 'RefundFailed' ||
  type === 'DisputeRecorded' ||
  type === 'ChargeRefused' ||
  (type === 'PaymentReceived' && data.unapplied !== undefined) ||
  (type === 'RefundRequested' && needsStaff(data));

/** Events of one kind make one notice, so a cart that is confirmed at once gives one message. */
export function cartNotices(before: Cart, after: Cart, events: readonly CartEvent[]): Notice[] {
  const groups = new Map<string, { kind: Kind; itemId: string | null; bookings: Set<Booking> }>();
  for (const event of events) {
    const found = isPaymentEvent(event)
      ? aboutPayment(event, before, after)
      : aboutBooking(event, before, after);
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
    customerId:
      formerPayerOf(after, kind, itemId) ?? (kind === 'handed_over' ? before : after).bookings[0]?.customerId,
    subjects: bookings.map(subjectOfBooking),
  }));
}

const ABOUT_MONEY_BACK = new Set<Kind>(['payment_returned', 'refund', 'refund_failed']);

/** Money goes back to whoever paid it, and so does the news of that. */
function formerPayerOf({ payments }: Cart, kind: Kind, itemId: string | null) {
  if (!ABOUT_MONEY_BACK.has(kind)) return undefined;
  return payments.find((each) => [each, ...each.refunds].some(({ id }) => id === itemId))?.formerCustomerId;
}

export const subjectOfBooking = ({ id, claims, placedAt }: Booking): Subject => ({
  bookingId: id,
  resourceIds: resourceIdsOf(claims),
  madeAt: placedAt,
});

interface Found {
  readonly kind: Kind;
  readonly itemId?: string;
  readonly bookings: readonly Booking[];
}

function aboutBooking(event: BookingEvent, before: Cart, after: Cart): Found[] {
  const booking = bookingIn(after, event.data.bookingId)!;
  const bookings = event.type === 'CartAbandoned' ? leftIn(after, booking) : [booking];
  return kindsFor(event, bookingIn(before, booking.id), booking).map((kind) => ({
    kind,
    itemId: kind === 'offer_ended' ? booking.entryId : undefined,
    bookings,
  }));
}

/** The holds that were in the cart together with the last to lapse. */
const leftIn = ({ bookings }: Cart, last: Booking) =>
  bookings.filter(({ status, expiresAt }) => status === 'expired' && expiresAt! > last.placedAt);

/** A customer hears nothing of a plain hold, so nothing of its move or its end either. */
function kindsFor({ type, data }: BookingEvent, was: Booking | undefined, booking: Booking): Kind[] {
  const wasRequest = was?.status === 'pending_approval';
  switch (type) {
    case 'BookingHeld':
      if (!booking.entryId) return [];
      return booking.terms.approval ? ['offer', 'offer_to_approve'] : ['offer'];
    case 'BookingSubmitted':
      return booking.approvedAt ? [] : ['request_sent', 'request_received'];
    case 'BookingConfirmed':
      if (!booking.approvedAt) return ['confirmed', 'booking_made'];
      // An owner who approves an offer cannot know whether its customer will take it.
      return booking.entryId ? ['request_approved', 'booking_made'] : ['request_approved'];
    case 'BookingMoved':
      if (booking.confirmedAt) return ['moved', 'booking_moved'];
      // Only a bulk action moves a request, or a hold whose bank debit is under way.
      return wasRequest || booking.account?.isProcessing ? ['moved'] : [];
    case 'BookingTransferred':
      return isCommitted(booking) ? ['confirmed', 'handed_over'] : [];
    // Its customer was told that it had ended early.
    case 'BookingStepUndone':
      return data.time ? ['changed'] : [];
    case 'BookingResized':
    case 'BookingAddOnsChanged':
    case 'BookingRepriced':
      // The message about an early end gives the new total too.
      return booking.confirmedAt && (!booking.endedEarly || was?.endedEarly) ? ['changed'] : [];
    case 'BookingCompleted':
      return data.early ? ['ended_early'] : [];
    case 'BookingCancelled':
      if (!wasRequest && !booking.confirmedAt) return endOfHold(booking, 'cancelled');
      return [data.cause === 'declined' ? 'request_declined' : 'cancelled', 'booking_cancelled'];
    case 'BookingExpired':
      return wasRequest ? ['request_expired'] : endOfHold(booking, 'payment_overdue');
    case 'BalanceChargeFailed':
      return was?.chargeFailures || booking.cancellation ? [] : ['charge_failed'];
    case 'BookingReminded':
      return ['reminder'];
    case 'GuestLinkReissued':
      return ['guest_link'];
    case 'TicketsReplaced':
      return ['tickets_replaced'];
    case 'DeliverySent':
      return ['delivery'];
    case 'CartAbandoned':
      return ['abandoned_cart'];
    default:
      return noNews(type);
  }
}

/** Only a hold of which its customer was told: one whose bank debit is under way, or an offer. */
function endOfHold({ account, entryId }: Booking, ifPaying: Kind): Kind[] {
  if (account?.isProcessing) return [ifPaying];
  return entryId ? ['offer_ended'] : [];
}

function aboutPayment(event: PaymentEvent, before: Cart, after: Cart): Found[] {
  const payment = paymentIn(after, event.data.paymentId)!;
  const about = (kind: Kind, { id, shares }: Payment | Refund): Found => ({
    kind,
    itemId: id,
    bookings: shares.map(({ bookingId }) => bookingIn(after, bookingId)!),
  });
  const refund = (refundId: string) => payment.refunds.find(({ id }) => id === refundId)!;
  const alerts = isAlarming(event) && concernsOf(payment).length ? [about('payment_alert', payment)] : [];

  switch (event.type) {
    // A customer is not present at a scheduled charge, and hears only how it ended.
    case 'PaymentProcessing':
      return payment.purpose === 'scheduled' || !payment.processing
        ? []
        : [about('payment_processing', payment)];
    case 'PaymentDeclined':
      return payment.purpose === 'scheduled' ? [] : [about('payment_failed', payment)];
    case 'ChargeRefused':
      return [about('balance_due', payment), ...alerts];
    case 'PaymentReceived': {
      if (payment.unapplied === 'unknown_payment') return alerts;
      if (payment.unapplied) return [about('payment_returned', payment), ...alerts];
      // The payment that confirms a booking shows in its confirmation.
      const isBalance = payment.shares.some(({ bookingId }) => bookingIn(before, bookingId)?.confirmedAt);
      return isBalance ? [about('receipt', payment)] : [];
    }
    case 'RefundSucceeded':
      return [about('refund', refund(event.data.refundId))];
    case 'RefundFailed':
      // That refund has not failed the customer: it waits for the outcome of their dispute.
      if (event.data.failure === 'charge_disputed') return alerts;
      return [about('refund_failed', refund(event.data.refundId)), ...alerts];
    case 'RefundRequested':
    case 'DisputeRecorded':
      return alerts;
    default:
      return noNews(event.type);
  }
}

export function entryNotices(entry: Entry, events: readonly EntryEvent[]): Notice[] {
  const notice = (kind: Kind, bookingId?: string, customerId = entry.customerId): Notice[] => [
    { kind, customerId, itemId: entry.id, subjects: [{ bookingId, resourceIds: entry.resourceIds }] },
  ];
  return events.flatMap(({ type, data }) => {
    switch (type) {
      case 'EntryJoined':
        return [...notice('entry_joined'), ...(entry.message ? notice('entry_message') : [])];
      case 'RenewalInvited':
        return notice('renewal_invitation', data.bookingId, data.customerId);
      case 'EntryPromoted':
        return notice('offer_accepted', entry.bookingId);
      case 'EntryVoided':
        return data.reason === 'customer_erased' ? [] : notice('entry_voided');
      case 'EntryExpired':
        return notice('entry_expired');
      default:
        return noNews(type);
    }
  });
}
