import { sql } from 'kysely';
import { dayAt } from '#libs/domain/calendar/zone.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { inCart, inOrderOf, withId } from '../ids.js';
import { type Amounts, QUARTER_MS } from '../money-moves.js';
import { inPages, mapPage, pageOf, type PageRequest } from '../paging.js';
import type { ReadDb } from '../tables.js';

/** The list, its file and the totals all take this, and so agree. */
export interface PaymentFilter {
  readonly id?: string;
  readonly intentId?: string;
  readonly cartId?: string;
  readonly status?: Payment['status'];
  readonly needsAttention?: boolean;
  /** A payment is in a range if money came or went for it then. One that has had no money counts when it was asked for. */
  readonly from?: number;
  readonly to?: number;
}

const inRange = (column: string, { from = 0, to = Number.MAX_SAFE_INTEGER }: PaymentFilter) =>
  sql<boolean>`${sql.ref(column)} >= ${from} and ${sql.ref(column)} < ${to}`;

function atAnyTime(db: ReadDb, { id, intentId, cartId, status, needsAttention }: PaymentFilter) {
  let query = db.selectFrom('payments').select('id');
  if (id) query = query.where('id', '=', id);
  if (intentId) query = query.where('intent_id', '=', intentId);
  if (cartId) query = query.where(inCart(cartId));
  if (status) query = query.where('status', '=', status);
  return needsAttention === undefined ? query : query.where('needs_attention', '=', sql.lit(needsAttention));
}

function payments(db: ReadDb, filter: PaymentFilter) {
  const query = atAnyTime(db, filter);
  if ((filter.from ?? filter.to) === undefined) return query;
  const moved = db.selectFrom('money_moves').select('payment_id as id').where(inRange('at', filter));
  const unpaid = db
    .selectFrom('payments')
    .select('id')
    .where('status', '<>', 'received')
    .where(inRange('created_at', filter));
  return query.where(inRange('created_at', { to: filter.to })).where('id', 'in', moved.unionAll(unpaid));
}

const stateOf = ({ state }: { state: Payment }) => state;

export const findPayment = async (db: ReadDb, filter: PaymentFilter) =>
  (await payments(db, filter).select('state').executeTakeFirst())?.state;

export const paymentsWithIds = async (db: ReadDb, ids: string[]) =>
  inOrderOf(ids, await db.selectFrom('payments').select(['id', 'state']).where(withId(ids)).execute());

export const unsettledPayments = async (db: ReadDb, page: PageRequest) =>
  mapPage(
    await pageOf(
      payments(db, {})
        .select('state')
        .where(sql<boolean>`unsettled`),
      page,
    ),
    stateOf,
  );

/** A payment, and what came and went for it within a filter's range. */
export interface ListedPayment {
  readonly payment: Payment;
  readonly moved: Amounts & { readonly lastAt: number | null };
}

const total = <Column extends keyof Amounts>(column: Column) =>
  sql<number>`coalesce(sum(${sql.ref(column)}), 0)::bigint`.as(column);

const TOTALS = [total('received'), total('refunded'), total('lost')] as const;

async function withMoves(db: ReadDb, ids: string[], filter: PaymentFilter): Promise<ListedPayment[]> {
  const moved = db
    .selectFrom('money_moves')
    .select([...TOTALS, sql<number | null>`max(at)`.as('lastAt')])
    .where(sql<boolean>`payment_id = payments.id`)
    .where(inRange('at', filter));
  const rows = await db
    .selectFrom('payments')
    .crossJoinLateral(moved.as('moved'))
    .select(['id', 'state', 'received', 'refunded', 'lost', 'lastAt'])
    .where(withId(ids))
    .execute();
  return inOrderOf(
    ids,
    rows.map(({ id, state: payment, ...moved }) => ({ id, state: { payment, moved } })),
  );
}

/** Newest first. */
export async function listPayments(db: ReadDb, filter: PaymentFilter, page: PageRequest) {
  const { items, next } = await pageOf(payments(db, filter), page, { rank: 'created_at', newestFirst: true });
  return {
    items: await withMoves(
      db,
      items.map(({ id }) => id),
      filter,
    ),
    next,
  };
}

/** Every match, once, in pages. */
export async function allPayments(db: ReadDb, filter: PaymentFilter) {
  const rows = await payments(db, filter).orderBy('created_at', 'desc').orderBy('id', 'desc').execute();
  return inPages(
    rows.map(({ id }) => id),
    (ids) => withMoves(db, ids, filter),
  );
}

/** `takings` has these sums ready, unless the filter picks among payments or splits a quarter of an hour. */
function quarterlyTotals(db: ReadDb, filter: PaymentFilter) {
  const { id, intentId, cartId, status, needsAttention, from = 0, to = 0 } = filter;
  const picks = (id ?? intentId ?? cartId ?? status ?? needsAttention) !== undefined;
  if (!picks && !(from % QUARTER_MS) && !(to % QUARTER_MS))
    return db.selectFrom('takings').selectAll().where(inRange('at', filter)).execute();
  return db
    .selectFrom('money_moves')
    .select([sql<number>`at - at % ${QUARTER_MS}`.as('at'), 'currency', 'tender', ...TOTALS])
    .where(inRange('at', filter))
    .where('payment_id', 'in', atAnyTime(db, filter))
    .groupBy([sql`1`, 'currency', 'tender'])
    .execute();
}

/** Only the days on which money moved. */
export async function totalsByDay(db: ReadDb, filter: PaymentFilter, zone: string) {
  const totals = new Map<
    string,
    { day: number; currency: string } & Record<keyof Amounts | 'receivedInCash', number>
  >();
  for (const { at, currency, tender, received, refunded, lost } of await quarterlyTotals(db, filter)) {
    if (!received && !refunded && !lost) continue;
    const day = dayAt(zone, at);
    const total = totals.get(day + currency) ?? {
      day,
      currency,
      received: 0,
      receivedInCash: 0,
      refunded: 0,
      lost: 0,
    };
    total.received += received;
    total.refunded += refunded;
    total.lost += lost;
    if (tender === 'cash') total.receivedInCash += received;
    totals.set(day + currency, total);
  }
  return [...totals.values()].sort((a, b) => a.day - b.day || a.currency.localeCompare(b.currency));
}
