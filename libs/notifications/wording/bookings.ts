import type { Cancellation } from '#libs/domain/booking/booking-events.js';
import { refundableOf } from '#libs/domain/payment/account.js';
import { deadlineOf, type Facts, type Wordings } from './facts.js';
import { balancesOf, refundsOf, totalIn } from './money.js';

const MANAGE = { button: 'button.manage', calendar: true, tickets: true } as const;

function releaseOf({ t, booking: { account } }: Facts) {
  if (account?.isProcessing) return t.say('money.stillProcessing');
  return account && !account.paid && t.say('money.released');
}

function whyCancelled({ by, cause }: Cancellation) {
  if (cause === 'payment_failed') return 'cancelled.paymentFailed';
  if (cause === 'resource_withdrawn') return 'cancelled.withdrawn';
  return by === 'customer' ? 'cancelled.byCustomer' : 'cancelled.byStaff';
}

/** How many dates a message is about, if they are several of one series. */
function datesIn({ t, booking: { seriesId }, bookings }: Facts) {
  const isSeries = seriesId && bookings.length > 1 && bookings.every((each) => each.seriesId === seriesId);
  return isSeries && t.say('series', { count: bookings.length });
}

function feeOf({ t, bookings }: Facts) {
  const amount = totalIn(t, bookings, ({ account }) => refundableOf(account));
  return amount && t.say('money.kept', { amount });
}

export const ABOUT_BOOKINGS = {
  confirmed: (facts) => ({
    ...MANAGE,
    heading: facts.t.say('confirmed.heading'),
    opening: 'confirmed.opening',
    says: [datesIn(facts), ...balancesOf(facts)],
  }),
  // Their calendar has the booking already.
  reminder: (facts) => ({
    heading: facts.t.say('reminder.heading'),
    opening: 'reminder.opening',
    says: balancesOf(facts),
    button: 'button.view',
    tickets: true,
  }),
  moved: (facts) => ({
    ...MANAGE,
    calendar: facts.booking.confirmedAt !== undefined,
    heading: facts.t.say('moved.heading'),
    opening: 'moved.opening',
    says: [datesIn(facts), ...balancesOf(facts), ...refundsOf(facts)],
  }),
  changed: (facts) => ({
    ...MANAGE,
    heading: facts.t.say('changed.heading'),
    opening: 'changed.opening',
    says: [...balancesOf(facts), ...refundsOf(facts)],
  }),
  cancelled: (facts) => {
    const { cancellation, confirmedAt } = facts.booking;
    return {
      heading: facts.t.say('cancelled.heading'),
      says: [
        facts.t.say(whyCancelled(cancellation!)),
        datesIn(facts),
        !confirmedAt && releaseOf(facts),
        ...refundsOf(facts),
        feeOf(facts),
      ],
      quote: cancellation!.reason,
      calendar: confirmedAt !== undefined,
    };
  },
  ended_early: (facts) => ({
    heading: facts.t.say('ended_early.heading'),
    opening: 'ended_early.opening',
    says: [...refundsOf(facts), ...balancesOf(facts)],
    button: 'button.view',
    calendar: true,
  }),
  handed_over: ({ t }) => ({ heading: t.say('handed_over.heading'), says: [t.say('handed_over.links')] }),
  request_sent: (facts) => ({
    heading: facts.t.say('request_sent.heading'),
    says: [
      facts.t.say('request_sent.deadline', { time: deadlineOf(facts) }),
      facts.booking.account?.inFlight && facts.t.say('request_sent.card'),
    ],
    button: 'button.withdraw',
  }),
  request_approved: (facts) => ({
    ...MANAGE,
    heading: facts.t.say('request_approved.heading'),
    opening: 'request_approved.opening',
    says: balancesOf(facts),
  }),
  request_declined: (facts) => ({
    heading: facts.t.say('request_declined.heading'),
    opening: 'request_declined.opening',
    says: [releaseOf(facts)],
    quote: facts.booking.cancellation!.reason,
  }),
  request_expired: (facts) => ({
    heading: facts.t.say('request_expired.heading'),
    opening: 'request_expired.opening',
    says: [releaseOf(facts)],
  }),
  guest_link: ({ t }) => ({
    heading: t.say('guest_link.heading'),
    opening: 'guest_link.opening',
    button: 'button.view',
  }),
  tickets_replaced: ({ t }) => ({
    heading: t.say('tickets_replaced.heading'),
    says: [t.say('tickets_replaced.void')],
    button: 'button.view',
    tickets: true,
  }),
  delivery: ({ t, booking }) => ({
    heading: t.say('delivery.heading'),
    says: [t.say('delivery.until', { day: t.day(booking.delivery!.expiresOn) })],
    button: 'button.delivery',
  }),
  announcement: ({ announcement: { subject, text } }) => ({
    heading: subject,
    says: text.split(/[\r\n]+/),
  }),
  abandoned_cart: ({ t }) => ({
    heading: t.say('abandoned_cart.heading'),
    opening: 'abandoned_cart.opening',
  }),
} satisfies Wordings;
