import { sum } from '../values.js';
import type { Purpose } from './payment-events.js';
import { isFor, isInFlight, type Payment, promisedRefunds, type Refund, shareOf } from './payment.js';

/** One booking's part in its cart's payments. */
export interface Account {
  /** All that arrived, before refunds. */
  readonly paid: number;
  readonly refunded: number;
  /** Owed back, and not yet gone. */
  readonly refunding: number;
  /** What counts towards the total. A goodwill refund does not lower it, so it opens no new balance. */
  readonly credited: number;
  readonly inFlight?: Purpose;
  readonly firstCheckoutAt?: number;
  /** Whether a method was saved for the balance, and has not been charged yet. */
  readonly canChargeBalance: boolean;
}

export function accountOf(bookingId: string, cartPayments: readonly Payment[]): Account | undefined {
  const payments = cartPayments.filter((payment) => isFor(payment, bookingId));
  if (!payments.length) return undefined;

  const part = (of: (Payment | Refund)[]) => sum(of.map((each) => shareOf(each, bookingId)));
  const received = payments.filter(({ status }) => status === 'received');
  const applied = received.filter(({ unapplied }) => !unapplied);
  const refunds = received.flatMap(promisedRefunds);
  const paid = part(received);
  const refunded = part(refunds.filter(({ status }) => status === 'succeeded'));
  return {
    paid,
    refunded,
    refunding: Math.max(0, Math.min(paid, part(refunds)) - refunded),
    credited: part(applied) - part(refunds.filter(({ cause }) => cause === 'repriced')),
    inFlight: payments.find(isInFlight)?.purpose,
    firstCheckoutAt: payments.find(({ purpose }) => purpose === 'checkout')?.createdAt,
    canChargeBalance: applied.some((each) => each.savedMethod) && !applied.some((each) => each.chargeTo),
  };
}

/** What the business has of the booking's money, and has not promised back. Staff can refund twice, by hand and at Stripe. */
export const keptOf = (account?: Account) =>
  account ? Math.max(0, account.paid - account.refunded - account.refunding) : 0;
