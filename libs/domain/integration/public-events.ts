/** What integrators are told. Stored events may change shape; these names and payloads are a promise. */
import { z } from 'zod';
import { Cart, type CartEvent } from '../cart/cart.js';
import { type Fact, streamId } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { Entry, type EntryEvent } from '../waitlist/entry.js';

const PUBLIC_NAMES = {
  BookingHeld: 'booking.held',
  BookingSubmitted: 'booking.requested',
  BookingConfirmed: 'booking.confirmed',
  BookingMoved: 'booking.moved',
  BookingResized: 'booking.changed',
  BookingAddOnsChanged: 'booking.changed',
  BookingRepriced: 'booking.changed',
  BookingTransferred: 'booking.changed',
  BookingStepUndone: 'booking.changed',
  BookingCancelled: 'booking.cancelled',
  BookingExpired: 'booking.expired',
  BookingCompleted: 'booking.completed',
  BookingMarkedNoShow: 'booking.no_show',
  PaymentReceived: 'payment.received',
  RefundSucceeded: 'payment.refunded',
  EntryJoined: 'waitlist.joined',
  RenewalInvited: 'waitlist.renewal_invited',
  EntryOffered: 'waitlist.offered',
  EntryPromoted: 'waitlist.promoted',
  EntryVoided: 'waitlist.voided',
  EntryExpired: 'waitlist.expired',

  // Integrators are not told of these.
  BookingExtended: undefined,
  BookingExtensionWithdrawn: undefined,
  MoveHeld: undefined,
  MoveDropped: undefined,
  BookingNoteChanged: undefined,
  BookingCountedInLimit: undefined,
  BookingCountedInSlots: undefined,
  BookingApproved: undefined,
  BookingStarted: undefined,
  BookingOpened: undefined,
  BookingAnswered: undefined,
  BookingMetadataSet: undefined,
  ParticipantJoined: undefined,
  ParticipantLeft: undefined,
  BalanceChargeFailed: undefined,
  BookingKept: undefined,
  GuestLinkReissued: undefined,
  DeliverySet: undefined,
  DeliverySent: undefined,
  CartAbandoned: undefined,
  PaymentRequested: undefined,
  PaymentOpened: undefined,
  PaymentAuthorised: undefined,
  PaymentProcessing: undefined,
  PaymentDeclined: undefined,
  ChargeRefused: undefined,
  PaymentVoided: undefined,
  RefundRequested: undefined,
  RefundStarted: undefined,
  RefundFailed: undefined,
  RefundReplaced: undefined,
  StripeCallFailed: undefined,
  DisputeRecorded: undefined,
  PaymentReviewed: undefined,
  EntryRequeued: undefined,
  OccupantChanged: undefined,
  OccupantLeft: undefined,
} as const satisfies Record<(CartEvent | EntryEvent)['type'], string | undefined>;

export const PublicEventType = z.enum(Object.values(PUBLIC_NAMES).filter((name) => name !== undefined));
export type PublicEventType = z.output<typeof PublicEventType>;

export const publicTypeOf = ({ type }: Fact) =>
  (PUBLIC_NAMES as Partial<Record<string, PublicEventType>>)[type];

/** Only ids that the service made, so nothing that is sent ever needs to be erased. */
export function publicDataOf({ stream, data }: Fact & { stream: string }) {
  const { bookingId, paymentId, refundId } = data as Partial<Record<string, string>>;
  const cartId = streamId(Cart, stream) ?? (bookingId && cartIdOf(bookingId));
  return { entryId: streamId(Entry, stream), bookingId, paymentId, refundId, cartId };
}
