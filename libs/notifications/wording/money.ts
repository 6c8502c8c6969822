import {
  balanceOf,
  type Booking,
  canTakeBalance,
  isLiveHold,
  moneyOf,
} from '#libs/domain/booking/booking.js';
import { balanceChargeAt } from '#libs/domain/collecting/scheduled-charge.js';
import { sum } from '#libs/domain/values.js';
import type { Translator } from '../translator.js';
import { deadlineOf, type Facts, type Wordings } from './facts.js';

/** The sum of one amount over bookings in words, unless it is 0. */
export function totalIn(
  t: Translator,
  bookings: Booking[],
  amountOf: (booking: Booking) => number | undefined,
) {
  const total = sum(bookings.map((booking) => amountOf(booking) ?? 0));
  return total ? t.money(moneyOf(bookings.find(amountOf)!, total)) : undefined;
}

/** What is to come back. */
export function refundsOf({ t, bookings }: Facts) {
  const owed = totalIn(t, bookings, ({ account }) => account?.refunding);
  const waiting = totalIn(t, bookings, ({ account }) => account?.disputes?.refundWaiting);
  if (bookings.some(({ account }) => account?.paidByAnother))
    return [owed && t.say('money.refundToPayer', { amount: owed })];
  return [
    owed && t.say('money.refundOwed', { amount: owed }),
    waiting && t.say('money.refundWaiting', { amount: waiting }),
  ];
}

/** What is still to pay, and when it will be charged. */
export function balancesOf({ t, bookings }: Facts) {
  const owing = bookings.filter((booking) => canTakeBalance(booking) && balanceOf(booking));
  const chargeAt = (booking: Booking) => !booking.chargeFailures && balanceChargeAt(booking);
  const unscheduled = owing.filter((booking) => !chargeAt(booking));
  const toPay = totalIn(t, unscheduled, balanceOf);
  return [
    ...owing.map((booking) => {
      const at = chargeAt(booking);
      const amount = t.money(moneyOf(booking, balanceOf(booking)));
      return at && t.say('money.willCharge', { amount, time: t.instant(at, booking.timeZone) });
    }),
    toPay && t.say('money.toPay', { amount: toPay, count: unscheduled.length }),
  ].filter((sentence) => typeof sentence === 'string');
}

const whyReturned = ({ t, payment }: Facts) =>
  t.say('unapplied', { amount: t.money(payment), reason: t.say(`unapplied.${payment.unapplied!}`) });

const amountOf = ({ t, payment, refund }: Facts) =>
  t.money({ amount: refund.amount, currency: payment.currency });

export const ABOUT_MONEY = {
  receipt: (facts) => {
    const { t, payment, bookings } = facts;
    return {
      heading: t.say('receipt.heading'),
      says: [
        t.say('receipt.amount', { amount: t.money(payment), isCharge: !!payment.chargeTo }),
        ...(bookings.some(balanceOf) ? balancesOf(facts) : [t.say('money.allPaid')]),
      ],
      button: 'button.view',
    };
  },
  payment_processing: ({ t, payment, booking }) => ({
    heading: t.say('payment_processing.heading'),
    says: [
      t.say('payment_processing.amount', { amount: t.money(payment) }),
      booking.status === 'held' && t.say('payment_processing.held'),
      t.say('payment_processing.wait'),
    ],
  }),
  payment_overdue: ({ t }) => ({
    heading: t.say('payment_overdue.heading'),
    says: [t.say('payment_overdue.released'), t.say('payment_overdue.ifItArrives')],
  }),
  payment_failed: (facts) => {
    const { t, payment, booking, now, hasLink } = facts;
    const isHeld = isLiveHold(booking, now);
    const canPay = isHeld || canTakeBalance(booking);
    return {
      heading: t.say('payment_failed.heading'),
      says: [
        t.say('payment_failed.amount', { amount: t.money(payment) }),
        isHeld && t.say('payment_failed.until', { time: deadlineOf(facts) }),
        canPay ? t.say('payment_failed.payAgain', { hasLink }) : t.say('payment_failed.noBooking'),
      ],
      button: canPay ? 'button.pay' : undefined,
    };
  },
  payment_returned: (facts) => ({
    heading: facts.t.say('payment_returned.heading'),
    says: [whyReturned(facts), facts.t.say('payment_returned.promise')],
  }),
  refund: (facts) => ({
    heading: facts.t.say('refund.heading'),
    says: [
      facts.payment.unapplied && whyReturned(facts),
      facts.t.say('refund.amount', { amount: amountOf(facts) }),
      facts.refund.stripeRefundId && facts.t.say('refund.delay'),
    ],
  }),
  refund_failed: (facts) => ({
    heading: facts.t.say('refund_failed.heading'),
    says: [
      facts.t.say('refund_failed.amount', { amount: amountOf(facts), wasTold: !!facts.refund.succeededAt }),
      facts.t.say('refund_failed.promise'),
    ],
  }),
  charge_failed: ({ t, hasLink }) => ({
    heading: t.say('charge_failed.heading'),
    says: [t.say('charge_failed.willRetry'), t.say('charge_failed.deadline', { hasLink })],
    button: 'button.pay',
  }),
  balance_due: ({ t, hasLink }) => ({
    heading: t.say('balance_due.heading'),
    says: [t.say('balance_due.noRetry'), t.say('balance_due.pay', { hasLink })],
    button: 'button.pay',
  }),
} satisfies Wordings;
