import { z } from 'zod';
import type { Columns } from '#libs/audit/csv.js';
import { pairsOf } from '#libs/domain/metadata.js';
import type { ShownLine } from '#libs/domain/pricing/shown-lines.js';
import { Flag, ReportZone, toAfterFrom } from '../../platform/http/schemas.js';
import { answerLines, BookingsQuery, type BookingFacts } from '../bookings/index.js';
import type { CustomerView } from '../customers/index.js';
import { type ListedPaymentView, PaymentFilters } from '../payments/index.js';
import { type PromoCodeView, PromoFilter } from '../promo-codes/index.js';

const style = {
  timeZone: ReportZone,
  delimiter: z.enum(['comma', 'semicolon']).default('comma').describe('Semicolons come with decimal commas.'),
  verbatim: Flag.default(false).describe(
    'For programs: no apostrophe before text that looks like a formula.',
  ),
};

const { limit, after, order, ...bookingFilters } = BookingsQuery.shape;

export const BookingsCsvQuery = z.strictObject({ ...bookingFilters, ...style }).check(toAfterFrom);
export type BookingsCsvQuery = z.output<typeof BookingsCsvQuery>;

export const PaymentsCsvQuery = PaymentFilters.extend(style);
export type PaymentsCsvQuery = z.output<typeof PaymentsCsvQuery>;

export const PromoCodesCsvQuery = PromoFilter.extend(style);
export type PromoCodesCsvQuery = z.output<typeof PromoCodesCsvQuery>;

const time = (instant: string | null | undefined) => (instant ? new Date(instant) : null);

export interface BookingRow extends BookingFacts {
  readonly offeringName?: string;
  readonly resourceNames: string[];
  readonly customer: CustomerView;
  readonly earnings: { earned: number; tax: number };
}

const inCurrencyOf = ({ total }: BookingFacts, amount: number) => total && { ...total, amount };

export const BOOKING_COLUMNS: Columns<BookingRow> = {
  id: (row) => row.id,
  reference: (row) => row.reference,
  stage: (row) => row.stage,
  offeringId: (row) => row.offeringId,
  offeringName: (row) => row.offeringName,
  resourceIds: (row) => row.resourceIds.join(' '),
  startsAt: (row) => time(row.startsAt),
  endsAt: (row) => time(row.endsAt),
  quantity: (row) => row.quantity,
  customerId: (row) => row.customerId,
  name: (row) => row.customer.name,
  email: (row) => row.customer.email,
  phone: (row) => row.customer.phone,
  currency: (row) => row.total?.currency,
  total: (row) => row.total,
  tax: (row) => inCurrencyOf(row, row.earnings.tax),
  paid: (row) => row.paid,
  refunded: (row) => row.refunded,
  balance: (row) => row.balance,
  placedAt: (row) => time(row.placedAt),
  cancelledAt: (row) => time(row.cancellation?.at),
  cancelledBy: (row) => row.cancellation?.by,
  cancellationReason: (row) => row.cancellation?.reason,
  note: (row) => row.note,
  resourceNames: (row) => row.resourceNames.join(', '),
  addOns: (row) => row.addOns.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
  refunding: (row) => row.refunding,
  lost: (row) => row.lost ?? inCurrencyOf(row, 0),
  earned: (row) => inCurrencyOf(row, row.earnings.earned),
  startsAtUtc: (row) => row.startsAt,
  endsAtUtc: (row) => row.endsAt,
  tickets: (row) => row.tickets?.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
  guests: (row) => row.guests,
  agreedReason: (row) => row.agreedReason,
  promoCode: (row) => row.promoCode,
  answers: (row) => answerLines(row).join('\n'),
  metadata: (row) => pairsOf(row.metadata).join('\n'),
  locale: (row) => row.customer.locale,
};

export const LINE_COLUMNS: Columns<{ booking: BookingFacts; line: ShownLine }> = {
  bookingId: ({ booking }) => booking.id,
  reference: ({ booking }) => booking.reference,
  stage: ({ booking }) => booking.stage,
  offeringId: ({ booking }) => booking.offeringId,
  startsAt: ({ booking }) => time(booking.startsAt),
  kind: ({ line }) => line.kind,
  itemId: ({ line }) => line.id,
  rate: ({ line }) => line.rate,
  description: ({ line }) => line.description,
  quantity: ({ line }) => line.quantity,
  nights: ({ line }) => line.nights,
  minutes: ({ line }) => line.minutes,
  currency: ({ booking }) => booking.total?.currency,
  unitAmount: ({ booking, line }) =>
    line.unitAmount === undefined ? null : inCurrencyOf(booking, line.unitAmount),
  amount: ({ booking, line }) => inCurrencyOf(booking, line.amount),
  taxPercent: ({ line }) => line.taxPercent,
};

export const PAYMENT_COLUMNS: Columns<ListedPaymentView> = {
  id: (row) => row.id,
  status: (row) => row.status,
  method: (row) => row.method,
  purpose: (row) => row.purpose,
  createdAt: (row) => time(row.createdAt),
  receivedAt: (row) => time(row.receivedAt),
  currency: (row) => row.amount.currency,
  amount: (row) => row.amount,
  received: (row) => row.moved.received,
  refunded: (row) => row.moved.refunded,
  bookingIds: (row) => row.shares.map(({ bookingId }) => bookingId).join(' '),
  paymentIntentId: (row) => row.paymentIntentId,
  reference: (row) => row.reference,
  unapplied: (row) => row.unapplied,
  attention: (row) => row.attention.join(' '),
  lost: (row) => row.moved.lost,
  net: (row) => row.moved.net,
  lastMovedAt: (row) => time(row.moved.lastAt),
  receivedAtUtc: (row) => row.receivedAt,
};

export const PROMO_CODE_COLUMNS: Columns<PromoCodeView> = {
  code: (row) => row.code,
  name: (row) => row.name,
  batchId: (row) => row.batchId,
  active: (row) => (row.active ? 'yes' : 'no'),
  validUntil: (row) => time(row.validUntil),
  maxUses: (row) => row.maxUses,
  confirmedUses: (row) => row.uses.confirmed,
  heldUses: (row) => row.uses.held,
};
