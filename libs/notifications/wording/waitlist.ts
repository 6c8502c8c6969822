import { dueUpFront } from '#libs/domain/booking/booking.js';
import type { VoidReason } from '#libs/domain/waitlist/entry.js';
import { inCurrencyOf } from '../cards.js';
import { formatInstant } from '../format.js';
import { deadlineOf, type Facts, type Wordings } from './facts.js';

const WHY_VOIDED: Record<VoidReason, string> = {
  withdrawn: 'Your entry was withdrawn.',
  declined: 'The offer was declined.',
  renewed: 'The current occupant has renewed, so the time will not come free.',
  resource_withdrawn: 'What you were waiting for is no longer offered.',
  offering_changed: 'What you were waiting for has changed, and no longer fits your entry.',
  sales_closed: 'Sales for that time have closed, and no place came free before they did.',
  not_offered: 'The time that you were waiting for is no longer offered.',
  customer_erased: 'Your details were erased, and your entry with them.',
};

function howToTake({ booking, hasLink }: Facts) {
  const due = dueUpFront(booking);
  const step = due ? `accept and pay ${inCurrencyOf(booking, due)}` : 'accept it';
  const where = hasLink ? 'by the link below' : 'where you joined the waitlist';
  return `To take it, ${step} ${where}. Otherwise it goes to the next in line.`;
}

export const ABOUT_WAITING = {
  offer: (facts) => ({
    heading: 'It is your turn',
    says: [
      `What you were waiting for has come free, and is kept for you until ${deadlineOf(facts.booking)}.`,
      howToTake(facts),
      facts.booking.terms.approval && "It also needs the owner's approval.",
    ],
    button: 'Accept or decline',
  }),
  // The booking is read as it is now, so its customer may have finished it already.
  offer_accepted: (facts) => ({
    heading: 'The owner has accepted you',
    says: [
      'The owner has accepted your place from the waitlist.',
      ...(facts.booking.status === 'held'
        ? [`It is not booked yet, and is kept for you until ${deadlineOf(facts.booking)}.`, howToTake(facts)]
        : []),
    ],
    button: 'Finish booking',
  }),
  offer_ended: ({ booking: { cancellation } }) => ({
    heading: cancellation ? 'Offer cancelled' : 'Offer expired',
    says: [
      !cancellation && 'The booking was not finished in time.',
      'What you were offered from the waitlist is no longer kept for you.',
    ],
    quote: cancellation?.reason,
  }),
  renewal_invitation: ({ booking }) => ({
    heading: 'Would you like to renew?',
    says: [
      `Your stay ends on ${formatInstant(booking.time!.endsAt, booking.timeZone)}, and someone is next in line.`,
      'Until then, you alone can book the time that follows it. To renew, book it where you booked this stay.',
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
} satisfies Wordings;
