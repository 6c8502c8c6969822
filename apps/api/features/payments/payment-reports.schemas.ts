import { z } from 'zod';
import { instantAt } from '#libs/domain/calendar/zone.js';
import { Money } from '#libs/domain/money/money.js';
import { PAYMENT_STATUSES } from '#libs/domain/payment/payment.js';
import { invalid } from '#libs/domain/refusal.js';
import { Day, isoOrNull } from '#libs/domain/time.js';
import { Id } from '#libs/domain/values.js';
import { netOf } from '#projections/money-moves.js';
import type { ListedPayment, PaymentFilter } from '#projections/payments/queries.js';
import { Flag, PageQuery, QueryInstant, ReportZone, Timestamp } from '../../platform/http/schemas.js';
import { PaymentView, paymentView } from './payments.schemas.js';

const DateOrInstant = z.union(
  [Day.transform((day) => ({ day })), QueryInstant],
  'Expected a date such as 2030-06-01, or an instant such as 2030-06-01T10:00:00Z',
);

/** The list, its CSV file and the totals take the same filters. */
export const PaymentFilters = z.strictObject({
  cartId: Id.optional(),
  status: z.enum(PAYMENT_STATUSES).optional(),
  needsAttention: Flag.optional(),
  from: DateOrInstant.optional().describe('Money that came or went from this date or instant on.'),
  to: DateOrInstant.optional().describe('Up to and with this date, or before this instant.'),
  timeZone: ReportZone,
});
export type PaymentFilters = z.output<typeof PaymentFilters>;

export const PaymentsQuery = PaymentFilters.extend(PageQuery.shape);
export type PaymentsQuery = z.output<typeof PaymentsQuery>;

export function paymentFilterIn(zone: string, query: PaymentFilters): PaymentFilter {
  const from = typeof query.from === 'object' ? instantAt(zone, query.from.day) : query.from;
  const to = typeof query.to === 'object' ? instantAt(zone, query.to.day + 1) : query.to;
  if (from !== undefined && to !== undefined && to <= from)
    throw invalid('to', typeof query.to === 'object' ? 'Must not be before from' : 'Must be after from');
  return { ...query, from, to };
}

const REFUNDED = 'Negative where a refund that had succeeded failed, and the money came back.';
const LOST = 'To disputes. Negative where a lost dispute was won after all.';

export const ListedPaymentView = PaymentView.extend({
  moved: z
    .object({
      received: Money,
      refunded: Money.describe(REFUNDED),
      lost: Money.describe(LOST),
      net: Money,
      lastAt: Timestamp.nullable(),
    })
    .describe('What came and went between `from` and `to`. Over the whole list, it sums to the totals.'),
});
export type ListedPaymentView = z.output<typeof ListedPaymentView>;

export function listedPaymentView({ payment, moved }: ListedPayment): ListedPaymentView {
  const inMoney = (amount: number) => ({ amount, currency: payment.currency });
  return {
    ...paymentView(payment),
    moved: {
      received: inMoney(moved.received),
      refunded: inMoney(moved.refunded),
      lost: inMoney(moved.lost),
      net: inMoney(netOf(moved)),
      lastAt: isoOrNull(moved.lastAt),
    },
  };
}

export const TotalsView = z.object({
  timeZone: z.string().describe('Whose days these are.'),
  days: z.array(
    z.object({
      date: z.iso.date(),
      currency: z.string(),
      received: z.int(),
      receivedInCash: z.int().describe('The part of `received` that was cash.'),
      refunded: z.int().describe(REFUNDED),
      lost: z.int().describe(LOST),
      net: z.int(),
    }),
  ),
});
export type TotalsView = z.output<typeof TotalsView>;
