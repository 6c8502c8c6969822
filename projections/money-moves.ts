import { paymentIn } from '#libs/domain/cart/cart.js';
import type { Share } from '#libs/domain/payment/payment-events.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { MINUTE } from '#libs/domain/time.js';
import type { CartChange } from './cart-change.js';

/** Sums are kept by the quarter of an hour, from which the days of any time zone can be made. */
export const QUARTER_MS = 15 * MINUTE;

export const quarterOf = (instant: number) => instant - (instant % QUARTER_MS);

export interface MoneyMove {
  readonly at: number;
  readonly payment: Payment;
  readonly isRefund: boolean;
  /** 1 for money that came in, and -1 for money that went out. */
  readonly sign: number;
  readonly amount: number;
  readonly shares: readonly Share[];
}

/** A refund that fails after it had succeeded comes back on the day that it fails. */
export function moneyMoves({ after, events }: CartChange): MoneyMove[] {
  return events.flatMap(({ type, data, recordedAt }): MoneyMove[] => {
    if (type !== 'PaymentReceived' && type !== 'RefundSucceeded' && type !== 'RefundFailed') return [];
    const at = quarterOf(recordedAt);
    const payment = paymentIn(after, data.paymentId)!;
    if (type === 'PaymentReceived')
      return [{ at, payment, isRefund: false, sign: 1, amount: data.amount, shares: data.shares }];
    const { succeededAt, amount, shares } = payment.refunds.find(({ id }) => id === data.refundId)!;
    return succeededAt
      ? [{ at, payment, isRefund: true, sign: type === 'RefundFailed' ? 1 : -1, amount, shares }]
      : [];
  });
}
