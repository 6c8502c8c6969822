import { sql } from 'kysely';
import { dayAt } from '#libs/domain/calendar/zone.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import type { Interval } from '#libs/domain/time.js';
import { mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

export interface PaymentFilter {
  readonly id?: string;
  readonly intentId?: string;
  readonly cartId?: string;
  readonly status?: Payment['status'];
  readonly needsAttention?: boolean;
  readonly from?: number;
  readonly to?: number;
}

function payments(db: ReadDb, { id, intentId, cartId, status, needsAttention, from, to }: PaymentFilter) {
  let query = db.selectFrom('payments').select(['id', 'state']);
  if (id) query = query.where('id', '=', id);
  if (intentId) query = query.where('intent_id', '=', intentId);
  if (cartId) query = query.where('id', '>', `${cartId}-`).where('id', '<', `${cartId}.`);
  if (status) query = query.where('status', '=', status);
  if (needsAttention !== undefined) query = query.where('needs_attention', '=', sql.lit(needsAttention));
  if (from !== undefined) query = query.where('created_at', '>=', from);
  return to === undefined ? query : query.where('created_at', '<', to);
}

const stateOf = ({ state }: { state: Payment }) => state;

export const findPayment = async (db: ReadDb, filter: PaymentFilter) =>
  (await payments(db, filter).executeTakeFirst())?.state;

export const listPayments = async (db: ReadDb, filter: PaymentFilter, page: PageRequest) =>
  mapPage(await pageOf(payments(db, filter), page, { rank: 'created_at', newestFirst: true }), stateOf);

export const unsettledPayments = async (db: ReadDb, page: PageRequest) =>
  mapPage(await pageOf(payments(db, {}).where(sql<boolean>`unsettled`), page), stateOf);

export interface DayTotal {
  day: number;
  currency: string;
  received: number;
  receivedInCash: number;
  refunded: number;
}

/** Only the days on which money moved. */
export async function totalsByDay(
  db: ReadDb,
  { startsAt, endsAt }: Interval,
  zone: string,
): Promise<DayTotal[]> {
  const rows = await db
    .selectFrom('takings')
    .selectAll()
    .where('at', '>=', startsAt)
    .where('at', '<', endsAt)
    .execute();
  const totals = new Map<string, DayTotal>();
  for (const { at, currency, cash, received, refunded } of rows) {
    const day = dayAt(zone, at);
    const total = totals.get(day + currency) ?? {
      day,
      currency,
      received: 0,
      receivedInCash: 0,
      refunded: 0,
    };
    total.received += received;
    total.refunded += refunded;
    if (cash) total.receivedInCash += received;
    totals.set(day + currency, total);
  }
  return [...totals.values()].sort((a, b) => a.day - b.day || a.currency.localeCompare(b.currency));
}
