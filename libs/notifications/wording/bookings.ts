import type { Cancellation } from '#libs/domain/booking/booking-events.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { refundableOf } from '#libs/domain/payment/account.js';
import { formatDay } from '../format.js';
import { deadlineOf, type Wordings } from './facts.js';
import { balancesOf, refundsOf, totalIn } from './money.js';

const MANAGE = { button: 'View or cancel', calendar: true, tickets: true };

function releaseOf({ account }: Booking) {
  if (account?.isProcessing)
    return 'Your bank is still working on your payment. If it reaches us, we refund it.';
  return (
    account && !account.paid && 'You have not been charged, and any amount reserved on your card is released.'
  );
}

function whyCancelled({ by, cause }: Cancellation) {
  if (cause === 'payment_failed') return 'We cancelled it because the payment did not go through.';
  if (cause === 'resource_withdrawn') return 'We are sorry: what you asked for is no longer offered.';
  return by === 'customer' ? 'We have cancelled it as you asked.' : 'We are sorry that we had to cancel it.';
}

/** How many dates a message is about, if they are several of one series. */
function datesIn(bookings: Booking[]) {
  const { seriesId } = bookings[0]!;
  const isSeries = seriesId && bookings.length > 1 && bookings.every((each) => each.seriesId === seriesId);
  return isSeries && `This is about ${bookings.length} dates of your series.`;
}

function feeOf(bookings: Booking[]) {
  const kept = totalIn(bookings, ({ account }) => refundableOf(account));
  return kept && `Under the terms of the booking, ${kept} is not refunded.`;
}

export const ABOUT_BOOKINGS = {
  confirmed: ({ bookings }) => ({
    ...MANAGE,
    heading: 'Booking confirmed',
    says: ['Thank you. Here are the details.', datesIn(bookings), ...balancesOf(bookings)],
  }),
  moved: ({ booking, bookings }) => ({
    ...MANAGE,
    calendar: booking.confirmedAt !== undefined,
    heading: 'Booking moved',
    says: [
      'Your booking has a new time or place.',
      datesIn(bookings),
      ...balancesOf(bookings),
      ...refundsOf(bookings),
    ],
  }),
  changed: ({ bookings }) => ({
    ...MANAGE,
    heading: 'Booking changed',
    says: [
      'Your booking has changed. Here is how it stands now.',
      ...balancesOf(bookings),
      ...refundsOf(bookings),
    ],
  }),
  cancelled: ({ booking, bookings }) => ({
    heading: 'Booking cancelled',
    says: [
      whyCancelled(booking.cancellation!),
      datesIn(bookings),
      !booking.confirmedAt && releaseOf(booking),
      ...refundsOf(bookings),
      feeOf(bookings),
    ],
    quote: booking.cancellation!.reason,
    calendar: booking.confirmedAt !== undefined,
  }),
  ended_early: ({ bookings }) => ({
    heading: 'Booking ended early',
    says: [
      'Your booking has been ended early, and the rest of its time is no longer kept for you.',
      ...refundsOf(bookings),
      ...balancesOf(bookings),
    ],
    button: 'View booking',
    calendar: true,
  }),
  handed_over: () => ({
    heading: 'Booking handed over',
    says: [
      "This booking is now in someone else's name, and your links to it no longer work. If you did not expect that, please tell us.",
    ],
  }),
  request_sent: ({ booking }) => ({
    heading: 'Request sent',
    says: [
      `The owner has until ${deadlineOf(booking)} to answer.`,
      booking.account?.inFlight && 'Your card is charged only if they approve.',
    ],
    button: 'View or withdraw',
  }),
  request_approved: ({ bookings }) => ({
    ...MANAGE,
    heading: 'Request approved',
    says: ['The owner has approved your request, and your booking is confirmed.', ...balancesOf(bookings)],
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
  announcement: ({ announcement: { subject, text } }) => ({
    heading: subject,
    says: text.split(/[\r\n]+/),
  }),
  abandoned_cart: () => ({
    heading: 'You left something in your cart',
    says: ['We are no longer keeping it for you. If it is still available, you can book it again.'],
  }),
} satisfies Wordings;
