import { concernsOf, isUnsettled, type Payment } from '#libs/domain/payment/payment.js';
import type { CartChange } from '../cart-change.js';
import { moneyMoves } from '../money-moves.js';
import { insertRows, type Transaction } from '../projection.js';
import { Sums } from '../sums.js';
import type { Tables } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    payments: {
      id: string;
      status: Payment['status'];
      created_at: number;
      intent_id: string | null;
      unsettled: boolean;
      needs_attention: boolean;
      state: Payment;
    };
    /** By the quarter of an hour, from which the days of any time zone can be summed. */
    takings: { at: number; currency: string; cash: boolean; received: number; refunded: number };
  }
}

export const PAYMENT_TABLES = `
create table payments (
  id text collate "C" primary key, status text not null, created_at bigint not null, intent_id text,
  unsettled boolean not null, needs_attention boolean not null, state json not null
);
create index on payments (created_at, id);
create index on payments (status, created_at, id);
create index on payments (intent_id) where intent_id is not null;
create index on payments (id) where unsettled;
create index on payments (created_at, id) where needs_attention;

create table takings (
  at bigint, currency text, cash boolean, received bigint not null, refunded bigint not null,
  primary key (at, currency, cash)
);
`;

export async function savePayments(changes: CartChange[], transaction: Transaction) {
  await insertRows(transaction, 'payments', changes.flatMap(({ after }) => after.payments).map(paymentRow));
  const takings = new Sums('takings', ['at', 'currency', 'cash'], ['received', 'refunded']);
  for (const { at, payment, isRefund, sign, amount } of changes.flatMap(moneyMoves)) {
    const key = [at, payment.currency, !payment.intentId];
    if (isRefund) takings.add(key, 'refunded', -sign * amount);
    else takings.add(key, 'received', amount);
  }
  await takings.save(transaction);
}

const paymentRow = (payment: Payment): Tables['payments'] => ({
  id: payment.id,
  status: payment.status,
  created_at: payment.createdAt,
  intent_id: payment.intentId ?? null,
  unsettled: isUnsettled(payment),
  needs_attention: concernsOf(payment).length > 0,
  state: payment,
});
