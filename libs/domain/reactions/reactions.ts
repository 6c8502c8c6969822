/** What follows each event of a cart or a waitlist entry. It needs no state, so an event that nothing follows costs no read. */
import type { CartEvent } from '../cart/cart.js';
import type { Fact } from '../decision-context.js';
import type { EntryEvent } from '../waitlist/entry.js';

type Event = (CartEvent | EntryEvent) & { readonly version: number };

interface Reactions<Of> {
  /** The name under which webhooks tell of it. Stored events may change, but these names are a promise. */
  readonly webhook?: string;
  /** Whether it may lead to a message. `mail/notices.ts` says which. */
  readonly mail?: true | ((event: Of) => boolean);
  /** It may leave a payment to be charged, captured, withdrawn or refunded at Stripe. */
  readonly stripe?: true;
}

/** A cart's first event is always a hold. So its second acts on a mere hold, of which the customer got no mail. */
const afterHold = ({ version }: Event) => version > 2;

/** The exception is a waitlist offer, which its customer does know of. */
const endsWhatWasTold = (event: Extract<Event, { type: 'BookingCancelled' | 'BookingExpired' }>) =>
  afterHold(event) || event.data.entryId !== undefined;

export const needsStaff = (refund: { manual: boolean; cause: string }) =>
  refund.manual || refund.cause === 'in_stripe';

/** A new event does not compile until it has a row here. */
const REACTIONS = {
  BookingHeld: { webhook: 'booking.held', mail: ({ data }) => data.entryId !== undefined },
  BookingExtended: {},
  BookingExtensionWithdrawn: {},
  BookingMoved: { webhook: 'booking.moved', mail: afterHold, stripe: true },
  MoveHeld: {},
  MoveDropped: { stripe: true },
  BookingResized: { webhook: 'booking.changed', mail: afterHold, stripe: true },
  BookingNoteChanged: {},
  BookingTransferred: { webhook: 'booking.changed', mail: true, stripe: true },
  BookingStepUndone: { webhook: 'booking.changed', mail: ({ data }) => data.time !== undefined },
  BookingCountedInLimit: {},
  BookingCountedInSlots: {},
  BookingAddOnsChanged: { webhook: 'booking.changed', mail: afterHold, stripe: true },
  BookingRepriced: { webhook: 'booking.changed', mail: afterHold, stripe: true },
  BookingSubmitted: { webhook: 'booking.requested', mail: true, stripe: true },
  BookingApproved: { stripe: true },
  BookingConfirmed: { webhook: 'booking.confirmed', mail: true },
  BookingStarted: { stripe: true },
  BookingCompleted: { webhook: 'booking.completed', mail: ({ data }) => data.early },
  BookingMarkedNoShow: { webhook: 'booking.no_show', stripe: true },
  BookingCancelled: { webhook: 'booking.cancelled', mail: endsWhatWasTold, stripe: true },
  BookingExpired: { webhook: 'booking.expired', mail: endsWhatWasTold, stripe: true },
  BookingOpened: {},
  BookingAnswered: {},
  BookingMetadataSet: {},
  ParticipantJoined: {},
  ParticipantLeft: {},
  BalanceChargeFailed: { mail: true },
  BookingKept: {},
  BookingReminded: { mail: true },
  GuestLinkReissued: { mail: true },
  TicketsReplaced: { webhook: 'booking.changed', mail: true },
  RenewalHeld: {},
  DeliverySet: {},
  DeliverySent: { mail: true },
  CartAbandoned: { mail: true },
  TicketCheckedIn: { webhook: 'ticket.checked_in' },
  CheckInUndone: { webhook: 'ticket.check_in_undone' },
  WrongEntryReported: { webhook: 'ticket.wrong_entry' },
  PaymentRequested: { stripe: true },
  PaymentOpened: {},
  PaymentAuthorised: { stripe: true },
  PaymentProcessing: { mail: true },
  PaymentDeclined: { mail: true, stripe: true },
  PaymentOpenedByLink: {},
  PaymentAttemptFailed: { stripe: true },
  ChargeRefused: { mail: true },
  PaymentVoided: {},
  PaymentReceived: { webhook: 'payment.received', mail: true, stripe: true },
  RefundRequested: { mail: ({ data }) => needsStaff(data), stripe: true },
  RefundWithheld: {},
  RefundStarted: {},
  RefundSucceeded: { webhook: 'payment.refunded', mail: true },
  RefundFailed: { mail: true },
  RefundReplaced: {},
  StripeCallFailed: {},
  DisputeRecorded: { mail: true, stripe: true },
  PaymentReviewed: {},
  EntryJoined: { webhook: 'waitlist.joined', mail: true },
  EntryRequeued: {},
  OccupantChanged: {},
  OccupantLeft: {},
  RenewalInvited: { webhook: 'waitlist.renewal_invited', mail: true },
  EntryOffered: { webhook: 'waitlist.offered' },
  EntryPromoted: { webhook: 'waitlist.promoted', mail: true },
  EntryVoided: { webhook: 'waitlist.voided', mail: true },
  EntryExpired: { webhook: 'waitlist.expired', mail: true },
} as const satisfies { [Type in Event['type']]: Reactions<Extract<Event, { type: Type }>> };

type Table = typeof REACTIONS;

type WebhookName = Extract<Table[keyof Table], { webhook: string }>['webhook'];

export const WEBHOOK_NAMES = Object.values(REACTIONS).flatMap((row) => ('webhook' in row ? row.webhook : []));

const reactionsTo = ({ type }: Fact) => (REACTIONS as Partial<Record<string, Reactions<never>>>)[type];

export const webhookNameOf = (event: Fact) => reactionsTo(event)?.webhook as WebhookName | undefined;

export const mayNeedStripe = (event: Fact) => reactionsTo(event)?.stripe === true;

export function mayBeNews(event: Fact & { version: number }): boolean {
  const mail = reactionsTo(event)?.mail;
  return typeof mail === 'function' ? mail(event as never) : mail === true;
}

type NeverNews = { [Type in keyof Table]: 'mail' extends keyof Table[Type] ? never : Type }[keyof Table];

/** Ends a switch over events. It does not compile while one that may be news has no case of its own. */
export const noNews: (type: NeverNews) => never[] = () => [];
