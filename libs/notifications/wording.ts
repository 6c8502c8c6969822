/** What each kind of message says. */
import type { Cancellation } from '#libs/domain/booking/booking-events.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import type { Kind } from '#libs/domain/mail/notices.js';
import { type Concern, concernsOf, type Payment, type Refund } from '#libs/domain/payment/payment.js';
import type { Entry, VoidReason } from '#libs/domain/waitlist/entry.js';
import { formatDay, formatInstant, formatMoney } from './format.js';

/** As they stood when the news was made. Each kind reads only those that its notice names. */
export interface Facts {
  readonly booking: Booking;
  readonly entry: Entry;
  readonly payment: Payment;
  readonly refund: Refund;
  /** The customer's name, or a stand-in for it. */
  readonly customer: string;
}

export interface Wording {
  readonly heading: string;
  readonly says: (string | false | undefined)[];
  /** Sealed words of the customer or the owner. */
  readonly quote?: string;
  /** The button that leads to each booking's guest link. */
  readonly button?: string;
  readonly calendar?: boolean;
}

const MANAGE = { button: 'View or cancel', calendar: true };

const deadlineOf = ({ expiresAt, timeZone }: Booking) => formatInstant(expiresAt!, timeZone);

const releaseOf = ({ account }: Booking) =>
  account && !account.paid && 'You have not been charged, and any amount reserved on your card is released.';

function whyCancelled({ by, cause }: Cancellation) {
  if (cause === 'payment_failed') return 'We cancelled it because the payment did not go through.';
  if (cause === 'resource_withdrawn') return 'We are sorry: what you asked for is no longer offered.';
  return by === 'customer' ? 'We have cancelled it as you asked.' : 'We are sorry that we had to cancel it.';
}

const WHY_VOIDED: Record<VoidReason, string> = {
  withdrawn: 'Your entry was withdrawn.',
  declined: 'The offer was declined.',
  renewed: 'The current occupant has renewed, so the time will not come free.',
  resource_withdrawn: 'What you were waiting for is no longer offered.',
  offering_changed: 'What you were waiting for has changed, and no longer fits your entry.',
};

const CONCERNS: Record<Concern, string> = {
  refund_due: 'A refund must be made by hand, and then recorded.',
  refund_failed: 'A refund failed, and the money is still owed.',
  wrong_amount: 'It has the wrong amount or currency, so it goes back.',
  duplicate: 'It is a second payment for the same thing, so it goes back.',
  too_late: 'It arrived after the hold had expired and could not be placed again, so it goes back.',
  booking_changed: 'The booking changed before it arrived, so it goes back.',
  internal_error: "A fault kept it from being applied, so it goes back. See the service's log.",
  unknown_payment:
    'It paid for a checkout that Holdfast has no record of, as after a restore. Find the payer in Stripe, and refund it.',
  charge_refused: 'Stripe would not charge the balance. The booking stands: collect the balance another way.',
  refunded_in_stripe: "It was refunded in Stripe's dashboard. The booking is unchanged.",
  dispute: "It is disputed, or its dispute has ended. See Stripe's dashboard.",
};

export const WORDING: Record<Kind, (facts: Facts) => Wording> = {
  confirmed: () => ({ ...MANAGE, heading: 'Booking confirmed', says: ['Thank you. Here are the details.'] }),
  moved: () => ({ ...MANAGE, heading: 'Booking moved', says: ['Your booking has a new time.'] }),
  cancelled: ({ booking }) => ({
    heading: 'Booking cancelled',
    says: [whyCancelled(booking.cancellation!), !booking.confirmedAt && releaseOf(booking)],
    quote: booking.cancellation!.reason,
    calendar: booking.confirmedAt !== undefined,
  }),
  request_sent: ({ booking }) => ({
    heading: 'Request sent',
    says: [
      `The owner has until ${deadlineOf(booking)} to answer.`,
      booking.account?.inFlight && 'Your card is charged only if they approve.',
    ],
    button: 'View or withdraw',
  }),
  request_received: ({ booking, customer }) => ({
    heading: 'New request',
    says: [`${customer} asks to book. Approve or decline by ${deadlineOf(booking)}, or the request lapses.`],
    quote: booking.note,
  }),
  request_approved: () => ({
    ...MANAGE,
    heading: 'Request approved',
    says: ['The owner has approved your request, and your booking is confirmed.'],
  }),
  request_declined: ({ booking }) => ({
    heading: 'Request declined',
    says: ['We are sorry: the owner has declined your request.', releaseOf(booking)],
    quote: booking.cancellation!.reason,
  }),
  request_expired: ({ booking }) => ({
    heading: 'Request expired',
    says: ['We are sorry: your request was not confirmed in time.', releaseOf(booking)],
  }),
  offer: ({ booking }) => ({
    heading: 'It is your turn',
    says: [
      `What you were waiting for has come free, and is kept for you until ${deadlineOf(booking)}.`,
      'To take it, finish the booking where you joined the waitlist.',
    ],
    button: 'View or decline',
  }),
  offer_to_approve: ({ booking, customer }) => ({
    heading: 'Next in line',
    says: [
      `${customer} is next in line, and has a hold until ${deadlineOf(booking)}. It needs your approval.`,
    ],
  }),
  entry_message: ({ entry, customer }) => ({
    heading: 'New on the waitlist',
    says: [`${customer} has joined the waitlist, with a message for you.`],
    quote: entry.message,
  }),
  renewal_invitation: ({ booking }) => ({
    heading: 'Would you like to renew?',
    says: [
      `Your stay ends on ${formatInstant(booking.time!.endsAt, booking.timeZone)}, and someone is next in line.`,
      'Until then, you alone can book the time that follows it.',
    ],
  }),
  entry_voided: ({ entry }) => ({
    heading: 'No longer on the waitlist',
    says: [WHY_VOIDED[entry.voidReason!], 'You have not been charged.'],
  }),
  entry_expired: ({ entry }) => ({
    heading: entry.bookingId ? 'Offer expired' : 'Waitlist entry expired',
    says: [entry.bookingId ? 'The offer was not taken in time.' : 'We are sorry: nothing came free in time.'],
  }),
  refund: ({ payment: { currency }, refund: { amount, cause, stripeRefundId } }) => ({
    heading: 'Refund made',
    says: [
      cause === 'unapplied' && 'We received a payment that we could not put towards a booking.',
      `We have refunded ${formatMoney({ amount, currency })}.`,
      stripeRefundId && 'It may take a few days to reach your account.',
    ],
  }),
  charge_failed: () => ({
    heading: 'Payment failed',
    says: [
      'We could not charge the balance to your saved payment method, and will try again.',
      'If it is still unpaid 48 hours after this first try, the booking is cancelled.',
    ],
    button: 'View booking',
  }),
  payment_alert: ({ payment }) => ({
    heading: 'A payment needs attention',
    says: [
      `Payment ${payment.id} is for ${formatMoney(payment)}.`,
      ...concernsOf(payment).map((each) => CONCERNS[each]),
    ],
  }),
  guest_link: () => ({
    heading: 'Your new link',
    says: ['Here is a new link to your booking. The earlier ones no longer work.'],
    button: 'View booking',
  }),
  delivery: ({ booking }) => ({
    heading: 'Your delivery is ready',
    says: [`You can open it until the end of ${formatDay(booking.delivery!.expiresOn)}.`],
    button: 'Get your delivery',
  }),
  abandoned_cart: () => ({
    heading: 'You left something in your cart',
    says: ['We are no longer keeping it for you. If it is still available, you can book it again.'],
  }),
};
