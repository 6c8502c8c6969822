import { concernsOf, isUnsettled, type Payment } from '#libs/domain/payment/payment.js';
import type { CartChange } from '../carts.js';
import { type MoneyMove, moneyMoves } from '../money-moves.js';
import { deleteRows, insertRows, type Transaction } from '../projection.js';

export interface PaymentTables {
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

export const PAYMENT_TABLES = `
create table payments (
  id text collate "C" primary key, status text not null, created_at bigint not null, intent_id text,
  unsettled boolean not null, needs_attention boolean not null, state json not null
);
create index on payments (created_at, id);
create index on payments (intent_id);
create index on payments (id) where unsettled;
create index on payments (created_at, id) where needs_attention;

create table takings (
  at bigint, currency text, cash boolean, received bigint not null, refunded bigint not null,
  primary key (at, currency, cash)
);
`;

export async function savePayments(changes: CartChange[], transaction: Transaction) {
  const current = changes.flatMap(({ before, after }) =>
    after.payments.filter((it) => !before.payments.includes(it)),
  );
  if (!current.length) return;
  const ids = current.map(({ id }) => id);
  await deleteRows(transaction, 'payments', ids);
  await insertRows(transaction, 'payments', current.map(paymentRow));
  await transaction.query(
    `insert into takings
     select at, currency, cash, sum(received), sum(refunded) from json_populate_recordset(null::takings, $1) group by 1, 2, 3
     on conflict (at, currency, cash)
     do update set received = takings.received + excluded.received, refunded = takings.refunded + excluded.refunded`,
    [JSON.stringify(changes.flatMap(moneyMoves).map(takingsRow))],
  );
}

const paymentRow = (payment: Payment): PaymentTables['payments'] => ({
  id: payment.id,
  status: payment.status,
  created_at: payment.createdAt,
  intent_id: payment.intentId ?? null,
  unsettled: isUnsettled(payment),
  needs_attention: concernsOf(payment).length > 0,
  state: payment,
});

const takingsRow = ({ at, payment, isRefund, sign, amount }: MoneyMove): PaymentTables['takings'] => ({
  at,
  currency: payment.currency,
  cash: !payment.intentId,
  received: isRefund ? 0 : amount,
  refunded: isRefund ? -sign * amount : 0,
});
