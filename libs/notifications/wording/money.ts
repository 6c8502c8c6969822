import { balanceOf, type Booking, canTakeBalance, isLiveHold } from '#libs/domain/booking/booking.js';
import { balanceChargeAt } from '#libs/domain/collecting/scheduled-charge.js';
import type { Unapplied } from '#libs/domain/payment/payment-events.js';
import { sum } from '#libs/domain/values.js';
import { inCurrencyOf } from '../cards.js';
import { formatInstant, formatMoney } from '../format.js';
import { deadlineOf, type Facts, type Wordings } from './facts.js';

/** The sum of one amount over bookings in words, or 0. */
export function totalIn(bookings: Booking[], amountOf: (booking: Booking) => number | undefined) {
  const total = sum(bookings.map((booking) => amountOf(booking) ?? 0));
  return total && inCurrencyOf(bookings.find(amountOf)!, total);
}

/** What is to come back. */
export function refundsOf(bookings: Booking[]) {
  const owed = totalIn(bookings, ({ account }) => account?.refunding);
  const waiting = totalIn(bookings, ({ account }) => account?.disputes?.refundWaiting);
  if (bookings.some(({ account }) => account?.paidByAnother))
    return [owed && `A refund of ${owed} goes back to whoever paid it.`];
  return [
    owed && `We owe you a refund of ${owed}, and will write again when it has been made.`,
    waiting &&
      `${waiting} of it waits for your bank to decide your dispute. What the bank gives you back counts towards it.`,
  ];
}

/** What is still to pay, and when it will be charged. */
export function balancesOf(bookings: Booking[]) {
  const owing = bookings.filter((booking) => canTakeBalance(booking) && balanceOf(booking));
  const chargeAt = (booking: Booking) => !booking.chargeFailures && balanceChargeAt(booking);
  const unscheduled = owing.filter((booking) => !chargeAt(booking));
  const toPay = totalIn(unscheduled, balanceOf);
  return [
    ...owing.map((booking) => {
      const at = chargeAt(booking);
      const balance = inCurrencyOf(booking, balanceOf(booking));
      return (
        at &&
        `The balance of ${balance} will be charged to your saved payment method on ${formatInstant(at, booking.timeZone)}.`
      );
    }),
    toPay && `${toPay} is still to pay${unscheduled.length > 1 ? ' in all' : ''}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

const WHY_RETURNED: Record<Unapplied, string> = {
  wrong_amount: 'it was not the amount that was asked for',
  duplicate: 'the same thing had already been paid for',
  too_late: 'it arrived too late, when what you chose was no longer available. You have no booking',
  booking_changed: 'the booking had been changed or cancelled before it arrived',
  internal_error: 'of a fault on our side',
  unknown_payment: 'we have no record of what it was for',
};

const whyReturned = ({ payment }: Facts) =>
  `We received a payment of ${formatMoney(payment)} that we could not put towards a booking, because ${WHY_RETURNED[payment.unapplied!]}.`;

const amountOf = ({ payment, refund }: Facts) =>
  formatMoney({ amount: refund.amount, currency: payment.currency });

const howToPay = ({ hasLink }: Facts) => (hasLink ? 'by the link below' : 'where you booked');

export const ABOUT_MONEY = {
  receipt: ({ payment, bookings }) => ({
    heading: 'Payment received',
    says: [
      `Thank you. We have received ${formatMoney(payment)}${payment.chargeTo ? ', charged to your saved payment method' : ''}.`,
      ...(bookings.some(balanceOf) ? balancesOf(bookings) : ['Nothing is left to pay.']),
    ],
    button: 'View booking',
  }),
  payment_processing: ({ payment, booking }) => ({
    heading: 'Payment on its way',
    says: [
      `Your bank is working on your payment of ${formatMoney(payment)}, which can take several days.`,
      booking.status === 'held' &&
        'Your booking is kept for you meanwhile, and is confirmed when the money arrives.',
      'There is nothing for you to do. We will write again either way.',
    ],
  }),
  payment_overdue: () => ({
    heading: 'Your payment has not arrived',
    says: [
      'Your bank has not made your payment in time, so your booking is no longer kept for you.',
      'If the money still arrives, we confirm the booking if it is available, and otherwise refund all of it.',
    ],
  }),
  payment_failed: (facts) => {
    const { payment, booking, now } = facts;
    const isHeld = isLiveHold(booking, now);
    const canPay = isHeld || canTakeBalance(booking);
    return {
      heading: 'Payment failed',
      says: [
        `Your bank did not make your payment of ${formatMoney(payment)}.`,
        isHeld && `Your booking is kept for you until ${deadlineOf(booking)}.`,
        canPay
          ? `Please pay another way, ${howToPay(facts)}.`
          : 'You have no booking, and owe nothing. If it is still available, you can book it again.',
      ],
      button: canPay ? 'View and pay' : undefined,
    };
  },
  payment_returned: (facts) => ({
    heading: 'Your payment is coming back',
    says: [whyReturned(facts), 'We will refund all of it, and write again when that is done.'],
  }),
  refund: (facts) => ({
    heading: 'Refund made',
    says: [
      facts.payment.unapplied && whyReturned(facts),
      `We have refunded ${amountOf(facts)}.`,
      facts.refund.stripeRefundId && 'It may take a few days to reach your account.',
    ],
  }),
  refund_failed: (facts) => ({
    heading: 'Refund failed',
    says: [
      `Our refund of ${amountOf(facts)} did not reach you${facts.refund.succeededAt ? ', though we told you that it had been made' : ''}.`,
      'We still owe it to you, and will write again when it has been made. If your card or account has changed, please tell us.',
    ],
  }),
  charge_failed: (facts) => ({
    heading: 'Payment failed',
    says: [
      'We could not charge the balance to your saved payment method, and will try again.',
      `If it is still unpaid 48 hours after this first try, the booking is cancelled. You can pay it now ${howToPay(facts)}.`,
    ],
    button: 'View and pay',
  }),
  balance_due: (facts) => ({
    heading: 'Please pay your balance',
    says: [
      'We could not charge the balance to your saved payment method, and will not try again.',
      `Your booking stands. Please pay the balance ${howToPay(facts)}.`,
    ],
    button: 'View and pay',
  }),
} satisfies Wordings;
