import {
  type BookingRecord,
  type Event,
  type Must,
  mustHold,
  type PaymentRecord,
  type StreamRecord,
} from './records.js';

const must: Must = mustHold('money');

export interface PaymentData {
  readonly paymentId: string;
  readonly amount: number;
  readonly currency: string;
  readonly shares: { bookingId: string; amount: number }[];
  readonly intentId?: string;
  readonly unapplied?: string;
  readonly refundId: string;
  readonly cause: string;
  readonly from?: string;
  readonly awaitsDispute?: boolean;
}

/** A refund that is held back for a dispute can only be replaced. */
const REFUND_STEPS: Record<string, { from: string[]; to: string }> = {
  RefundStarted: { from: ['owed'], to: 'pending' },
  RefundSucceeded: { from: ['owed', 'pending'], to: 'succeeded' },
  RefundFailed: { from: ['owed', 'pending', 'succeeded'], to: 'failed' },
  RefundReplaced: { from: ['owed', 'held back', 'failed'], to: 'replaced' },
};

const WHILE_UNPAID = [
  'PaymentVoided',
  'PaymentProcessing',
  'PaymentDeclined',
  'PaymentOpenedByLink',
  'PaymentAttemptFailed',
  'ChargeRefused',
];

const total = (parts: { amount: number }[]) => parts.reduce((sum, { amount }) => sum + amount, 0);

export function checkPaymentEvent(cart: StreamRecord, { type, data }: Event<PaymentData>) {
  const { paymentId: id, amount, currency, refundId } = data;
  const payments = (cart.payments ??= {});
  if (type === 'PaymentReceived') return receive(cart, data);
  if (type === 'PaymentRequested') {
    must(!payments[id], () => `Payment ${id} is asked for a second time.`);
    checkShares(cart, data, currency);
    payments[id] = { status: 'requested', amount, currency, refunds: {} };
  }
  const payment = payments[id];
  must(payment, () => `There is no payment ${id}.`);
  if (WHILE_UNPAID.includes(type))
    must(payment.status === 'requested', () => `Payment ${id} is already ${payment.status}.`);
  if (type === 'PaymentVoided') payment.status = 'voided';
  if (type === 'DisputeRecorded') {
    must(payment.status === 'received', () => `Payment ${id} is disputed, but was never received.`);
    payment.wasDisputed = true;
  }
  if (type === 'RefundRequested') requestRefund(cart, payment, data);
  if (type === 'RefundWithheld') withhold(cart, payment, data);

  const step = REFUND_STEPS[type];
  if (!step) return;
  const refund = payment.refunds[refundId];
  must(refund, () => `Refund ${refundId} was never asked for.`);
  must(step.from.includes(refund.status), () => `Refund ${refundId} is already ${refund.status}.`);
  refund.status = step.to;
}

function receive(cart: StreamRecord, data: PaymentData) {
  const { paymentId: id, amount, currency, intentId, unapplied } = data;
  const payments = cart.payments!;
  const asked = payments[id] ?? { status: 'requested', amount, currency };
  const twice = intentId && Object.values(payments).some((other) => other.intentId === intentId);
  must(asked.status !== 'received' && !twice, () => `The money of payment ${id} is counted twice.`);
  payments[id] = { status: 'received', amount, currency, intentId, unapplied: !!unapplied, refunds: {} };
  if (unapplied) return;

  must(
    asked.amount === amount && asked.currency === currency,
    () => `Payment ${id} asked for ${asked.amount} ${asked.currency}, and accepts ${amount} ${currency}.`,
  );
  credit(cart, data, currency);
}

function withhold(cart: StreamRecord, { status, unapplied, currency }: PaymentRecord, data: PaymentData) {
  const { paymentId, from = '', amount } = data;
  const giver = cart.bookings?.[from];
  must(
    status === 'received' && !unapplied && giver && amount <= giver.credited,
    () => `${amount} of payment ${paymentId} is withheld from booking ${from}, which has not paid that.`,
  );
  giver.credited -= amount;
  credit(cart, data, currency);
}

function credit(cart: StreamRecord, data: PaymentData, currency: string) {
  for (const [booking, share] of checkShares(cart, data, currency)) {
    booking.credited += share.amount;
    must(
      !share.amount || booking.credited <= booking.total,
      () => `Booking ${share.bookingId} costs ${booking.total}, and is charged ${booking.credited}.`,
    );
  }
}

function requestRefund(cart: StreamRecord, payment: PaymentRecord, data: PaymentData) {
  const { paymentId, refundId, amount, cause } = data;
  must(payment.status === 'received', () => `Payment ${paymentId} is refunded, but was never received.`);
  must(!payment.refunds[refundId], () => `Refund ${refundId} is asked for a second time.`);
  must(amount > 0, () => `Refund ${refundId} is for ${amount}.`);
  payment.refunds[refundId] = { status: data.awaitsDispute ? 'held back' : 'owed', amount, cause };
  // Money that paid for nothing, perhaps in the wrong currency, is no booking's.
  if (payment.unapplied) return;
  for (const [booking, share] of checkShares(cart, data, payment.currency)) {
    if (cause === 'repriced') booking.credited -= share.amount;
    else booking.sentBack = (booking.sentBack ?? 0) + share.amount;
  }
}

function checkShares({ bookings = {} }: StreamRecord, { amount, shares }: PaymentData, currency: string) {
  must(total(shares) === amount, () => `The shares add up to ${total(shares)}, not ${amount}.`);
  return shares.map((share) => {
    const { bookingId: id } = share;
    const booking = bookings[id];
    must(booking, () => `Booking ${id} is not in this cart.`);
    must(share.amount >= 0, () => `The share of booking ${id} is negative.`);
    must(!share.amount || booking.currency === currency, () => `Booking ${id} is not priced in ${currency}.`);
    return [booking, share] as const;
  });
}

/**
 * A booking must be paid in full when it is confirmed, unless it is pay-later or takes a deposit. The size of a
 * deposit is not checked, because that would repeat the rules' own formula.
 */
export function checkPaidFor(id: string, { takesDeposit, credited, total }: BookingRecord, basis?: string) {
  must(
    basis === 'pay_later' || takesDeposit || credited >= total,
    () => `Booking ${id} is confirmed with ${credited} of ${total} paid, and not as pay-later.`,
  );
}

/** When a total falls below what was paid, the difference goes back, unless a bank may have taken it already. */
export function checkNotOverpaid(id: string, booking: BookingRecord, { payments = {} }: StreamRecord) {
  const kept = booking.credited - (booking.sentBack ?? 0);
  must(
    kept <= booking.total || Object.values(payments).some(({ wasDisputed }) => wasDisputed),
    () => `Booking ${id} now costs ${booking.total}, and ${kept} is kept for it.`,
  );
}

/** Once a request is over, we may not have sent back, or promised, more than came in. */
export function checkRefunds(id: string, { amount, currency, unapplied, refunds }: PaymentRecord) {
  const all = Object.values(refunds);
  // A refund from Stripe's dashboard is not ours to prevent. News of it can come after we have paid
  // the rest by hand, or before the news that it failed, so it is held to the payment on its own.
  const standing = all.filter(({ status }) => status !== 'failed' && status !== 'replaced');
  const inStripe = standing.filter(({ cause }) => cause === 'in_stripe');
  const back = Math.max(total(standing) - total(inStripe), ...inStripe.map(({ amount }) => amount));
  must(back <= amount, () => `Payment ${id} brought in ${amount} ${currency}, and ${back} is refunded.`);
  must(
    !unapplied || total(all) >= amount,
    () => `Payment ${id} paid for nothing, and is not refunded in full.`,
  );
}
