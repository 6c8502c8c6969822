/** Which events can lead to a message. This needs no state, so nearly all events of a hold cost mail nothing. */
import type { CartEvent } from '../cart/cart.js';
import type { Fact } from '../decision-context.js';
import type { EntryEvent } from '../waitlist/entry.js';

type Event = (CartEvent | EntryEvent) & { readonly version: number };
type Test<Type> = (event: Extract<Event, { type: Type }>) => boolean;

/** A cart's first event is always a hold. So its second acts on a mere hold, of which the customer got no mail. */
const afterHold = ({ version }: Event) => version > 2;

/** The exception is a waitlist offer, which its customer does know of. */
const endsWhatWasTold = (event: Extract<Event, { type: 'BookingCancelled' | 'BookingExpired' }>) =>
  afterHold(event) || event.data.entryId !== undefined;

export const needsStaff = (refund: { manual: boolean; cause: string }) =>
  refund.manual || refund.cause === 'in_stripe';

const MAY_BE_NEWS = {
  BookingHeld: ({ data }) => data.entryId !== undefined,
  BookingExtended: false,
  BookingExtensionWithdrawn: false,
  BookingMoved: afterHold,
  MoveHeld: false,
  MoveDropped: false,
  BookingResized: afterHold,
  BookingNoteChanged: false,
  BookingTransferred: true,
  BookingStepUndone: ({ data }) => data.time !== undefined,
  BookingCountedInLimit: false,
  BookingCountedInSlots: false,
  BookingAddOnsChanged: afterHold,
  BookingRepriced: afterHold,
  BookingSubmitted: true,
  BookingApproved: false,
  BookingConfirmed: true,
  BookingStarted: false,
  BookingCompleted: ({ data }) => data.early,
  BookingMarkedNoShow: false,
  BookingCancelled: endsWhatWasTold,
  BookingExpired: endsWhatWasTold,
  BookingOpened: false,
  BookingAnswered: false,
  BookingMetadataSet: false,
  ParticipantJoined: false,
  ParticipantLeft: false,
  BalanceChargeFailed: true,
  BookingKept: false,
  GuestLinkReissued: true,
  DeliverySet: false,
  DeliverySent: true,
  CartAbandoned: true,
  PaymentRequested: false,
  PaymentOpened: false,
  PaymentAuthorised: false,
  PaymentProcessing: true,
  PaymentDeclined: true,
  ChargeRefused: true,
  PaymentVoided: false,
  PaymentReceived: true,
  RefundRequested: ({ data }) => needsStaff(data),
  RefundStarted: false,
  RefundSucceeded: true,
  RefundFailed: true,
  RefundReplaced: false,
  StripeCallFailed: false,
  DisputeRecorded: true,
  PaymentReviewed: false,
  EntryJoined: ({ data }) => data.message !== undefined,
  EntryRequeued: false,
  OccupantChanged: false,
  OccupantLeft: false,
  RenewalInvited: true,
  EntryOffered: false,
  EntryPromoted: true,
  EntryVoided: true,
  EntryExpired: true,
} as const satisfies { [Type in Event['type']]: boolean | Test<Type> };

export function mayBeNews(event: Fact & { version: number }): boolean {
  const test = (MAY_BE_NEWS as Record<string, boolean | Test<string> | undefined>)[event.type];
  return typeof test === 'function' ? test(event as never) : test === true;
}

type NeverNews = {
  [Type in Event['type']]: (typeof MAY_BE_NEWS)[Type] extends false ? Type : never;
}[Event['type']];

/** Ends a switch over events. It does not compile while one that may be news has no case of its own. */
export const noNews: (type: NeverNews) => never[] = () => [];
