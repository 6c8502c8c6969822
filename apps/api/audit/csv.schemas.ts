import { z } from 'zod';
import type { Columns } from '#libs/audit/csv.js';
import { TimeZone } from '#libs/domain/calendar/zone.js';
import type { BookingView } from '../bookings/booking-view.js';
import { BookingsQuery } from '../bookings/bookings.schemas.js';
import type { CustomerView } from '../customers/customers.schemas.js';
import { Flag, toAfterFrom } from '../http/schemas.js';
import { PaymentsQuery, type PaymentView } from '../payments/payments.schemas.js';

const style = {
  timeZone: TimeZone.default('UTC').describe('The zone in which times are written.'),
  delimiter: z.enum(['comma', 'semicolon']).default('comma').describe('Semicolons come with decimal commas.'),
  verbatim: Flag.default(false).describe(
    'For programs: no apostrophe before text that looks like a formula.',
  ),
};

/** A list's filters, without its pages. */
const csvQuery = <Shape extends z.ZodRawShape>({ limit, after, ...filters }: Shape) =>
  z.strictObject({ ...filters, ...style });

export const BookingsCsvQuery = csvQuery(BookingsQuery.shape).check(toAfterFrom);
export type BookingsCsvQuery = z.output<typeof BookingsCsvQuery>;

export const PaymentsCsvQuery = csvQuery(PaymentsQuery.shape).check(toAfterFrom);
export type PaymentsCsvQuery = z.output<typeof PaymentsCsvQuery>;

const time = (instant: string | null | undefined) => (instant ? new Date(instant) : null);

export interface BookingRow extends BookingView {
  readonly offeringName?: string;
  readonly customer: CustomerView;
}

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
  tax: (row) => row.tax,
  paid: (row) => row.paid,
  refunded: (row) => row.refunded,
  balance: (row) => row.balance,
  placedAt: (row) => time(row.placedAt),
  cancelledAt: (row) => time(row.cancellation?.at),
  cancelledBy: (row) => row.cancellation?.by,
  cancellationReason: (row) => row.cancellation?.reason,
  note: (row) => row.note,
};

export const PAYMENT_COLUMNS: Columns<PaymentView> = {
  id: (row) => row.id,
  status: (row) => row.status,
  method: (row) => row.method,
  purpose: (row) => row.purpose,
  createdAt: (row) => time(row.createdAt),
  receivedAt: (row) => time(row.receivedAt),
  currency: (row) => row.amount.currency,
  amount: (row) => row.amount,
  received: (row) => (row.status === 'received' ? row.amount : { ...row.amount, amount: 0 }),
  refunded: (row) => row.refunded,
  bookingIds: (row) => row.shares.map(({ bookingId }) => bookingId).join(' '),
  paymentIntentId: (row) => row.paymentIntentId,
  reference: (row) => row.reference,
  unapplied: (row) => row.unapplied,
  attention: (row) => row.attention.join(' '),
};
