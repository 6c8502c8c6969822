import type { Tender } from '#libs/domain/payment/payment-events.js';
import { concernsOf, isUnsettled, type Payment } from '#libs/domain/payment/payment.js';
import type { CartChange } from '../cart-change.js';
import { type Amounts, quarterOf } from '../money-moves.js';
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
    /** A row for each time that money came or went. */
    money_moves: Amounts & {
      payment_id: string;
      version: number;
      at: number;
      currency: string;
      tender: Tender;
    };
    /** Their sums by the quarter of an hour, from which the days of any time zone can be made. */
    takings: Amounts & { at: number; currency: string; tender: Tender };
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
  at bigint not null, received bigint not null, refunded bigint not null, lost bigint not null,
  tender text not null, currency text not null, primary key (at, currency, tender)
);

create table money_moves (like takings, version integer, payment_id text collate "C", primary key (payment_id, version));
create index on money_moves (at);
`;

const AMOUNTS = ['received', 'refunded', 'lost'] as const;

export async function savePayments(changes: CartChange[], transaction: Transaction) {
  await insertRows(transaction, 'payments', changes.flatMap(({ after }) => after.payments).map(paymentRow));
  const moves = changes
    .flatMap((change) => change.moves)
    .filter((move) => AMOUNTS.some((amount) => move[amount]))
    .map(({ payment, shares, ...move }): Tables['money_moves'] => ({
      ...move,
      payment_id: payment.id,
      currency: payment.currency,
      tender: payment.tender,
    }));
  await insertRows(transaction, 'money_moves', moves);

  const takings = new Sums('takings', ['at', 'currency', 'tender'], AMOUNTS);
  for (const move of moves) {
    for (const amount of AMOUNTS)
      takings.add([quarterOf(move.at), move.currency, move.tender], amount, move[amount]);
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
