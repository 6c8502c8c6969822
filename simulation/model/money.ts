import { isVoid, type Sale, type Sales } from './sales.js';
import { must } from './violation.js';

type Shares = { bookingId: string; amount: number }[];

export interface MoneyData {
  readonly paymentId: string;
  readonly amount: number;
  readonly currency: string;
  readonly shares: Shares;
  readonly intentId?: string;
  readonly unapplied?: string;
  readonly refundId: string;
  readonly manual: boolean;
  readonly awaitsDispute?: boolean;
  readonly stripeRefundId?: string;
  readonly reference?: string;
  readonly disputeId: string;
  readonly status: string;
}

export interface Refund {
  readonly id: string;
  readonly paymentId: string;
  readonly amount: number;
  readonly shares: Shares;
  /** `for staff` and `failed` are shown to staff as owed. */
  status: 'under way' | 'held back' | 'for staff' | 'succeeded' | 'failed' | 'replaced';
  stripeId?: string;
}

export interface Payment {
  readonly id: string;
  status: 'in flight' | 'voided' | 'received';
  intentId?: string;
  received?: MoneyData;
  readonly refunds: Refund[];
  readonly disputes: Record<string, string>;
}

const HOUR = 3_600_000;

export const total = (parts: readonly { amount: number }[]) =>
  parts.reduce((sum, { amount }) => sum + amount, 0);

const promised = ({ refunds }: Payment) => refunds.filter(({ status }) => status !== 'replaced');

/** Our books, as the log tells them. */
export class Money {
  readonly payments = new Map<string, Payment>();
  readonly refunds: Refund[] = [];
  private readonly byCart = new Map<string, Payment[]>();
  /** What each cancelled booking may keep. */
  private readonly fees = new Map<Sale, number>();

  constructor(private readonly sales: Sales) {}

  apply(cartId: string, type: string, data: MoneyData) {
    const { paymentId, refundId, amount, shares } = data;
    const payment = this.payments.get(paymentId) ?? this.add(cartId, paymentId);
    payment.intentId ??= data.intentId;
    if (type === 'PaymentVoided') payment.status = 'voided';
    if (type === 'PaymentReceived') Object.assign(payment, { status: 'received', received: data });
    if (type === 'DisputeRecorded') payment.disputes[data.disputeId] = data.status;
    if (type === 'RefundRequested') {
      this.refunds.push({
        id: refundId,
        paymentId,
        amount,
        shares,
        status: data.awaitsDispute ? 'held back' : data.manual ? 'for staff' : 'under way',
      });
      payment.refunds.push(this.refunds.at(-1)!);
    }

    const refund = payment.refunds.find(({ id }) => id === refundId);
    if (!refund) return;
    refund.stripeId ??= data.stripeRefundId ?? data.reference;
    if (type === 'RefundStarted') refund.status = 'under way';
    if (type === 'RefundSucceeded') refund.status = 'succeeded';
    if (type === 'RefundFailed') refund.status = 'failed';
    if (type === 'RefundReplaced') refund.status = 'replaced';
  }

  receivedFor({ id, cartId }: Sale) {
    const shares = (this.byCart.get(cartId) ?? []).flatMap(({ received }) => received?.shares ?? []);
    return total(shares.filter(({ bookingId }) => bookingId === id));
  }

  keptFor({ id, cartId }: Sale) {
    const part = (shares: Shares = []) => total(shares.filter(({ bookingId }) => bookingId === id));
    const kept = (payment: Payment) =>
      part(payment.received?.shares) - part(promised(payment).flatMap(({ shares }) => shares));
    // What is promised beyond one payment, as after a refund in Stripe's dashboard, still reaches the customer.
    return Math.max(
      0,
      (this.byCart.get(cartId) ?? []).reduce((sum, payment) => sum + kept(payment), 0),
    );
  }

  /** Returns the check to make once the command has recorded its refunds. */
  noteCancelled(sale: Sale, byPolicy: boolean, now: number) {
    const had = this.keptFor(sale);
    const fees = [sale, ...sale.earlier].map((deal) => feeFor({ ...sale, ...deal }, had, now));
    const least = byPolicy ? Math.min(...fees) : 0;
    // A customer who moved it may still owe what cancelling would have cost then.
    const most = byPolicy && sale.movedByCustomer ? had : least;
    return () => {
      const kept = this.keptFor(sale);
      must(
        'refund',
        least <= kept && kept <= most,
        () => `Cancelling ${sale.id} keeps ${kept}, and its policy says ${least}.`,
      );
      this.fees.set(sale, kept);
    };
  }

  /** Whatever is not on its way back pays for a booking that stands, or is the fee for a cancelled one. */
  checkEarned() {
    const earnedBy = (sale: Sale) => (isVoid(sale) ? (this.fees.get(sale) ?? 0) : sale.total);
    for (const sale of this.sales.all) {
      const [kept, earned] = [this.keptFor(sale), earnedBy(sale)];
      must(
        'money without a booking',
        kept <= earned,
        () => `${kept} is kept for ${sale.id}, which is ${sale.status} and earns ${earned}.`,
      );
    }
    for (const payment of this.payments.values()) {
      const { amount = 0, shares = [] } = payment.received ?? {};
      must(
        'money without a booking',
        total(shares) === amount || total(promised(payment)) >= amount,
        () => `${payment.id} is no booking's, and has not gone back.`,
      );
    }
  }

  private add(cartId: string, id: string) {
    const payment: Payment = { id, status: 'in flight', refunds: [], disputes: {} };
    this.payments.set(id, payment);
    this.byCart.set(cartId, [...(this.byCart.get(cartId) ?? []), payment]);
    return payment;
  }
}

function feeFor({ terms: { cancellation, deposit }, time, total }: Sale, kept: number, now: number) {
  const noticeMs = Math.max(0, (time?.startsAt ?? Infinity) - now);
  const met = cancellation?.filter(({ hoursBefore }) => hoursBefore * HOUR <= noticeMs);
  const percentBack = met ? Math.max(0, ...met.map(({ refundPercent }) => refundPercent)) : 100;
  const forfeited = deposit && !deposit.refundable ? Math.round((total * deposit.percent) / 100) : 0;
  return Math.min(kept, Math.max(forfeited, kept - Math.round((kept * percentBack) / 100)));
}
