import { Query, QueryHandler } from '@nestjs/cqrs';
import { csvOf } from '#libs/audit/csv.js';
import type { Caller } from '#libs/domain/access/caller.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { earningsOf } from '#libs/domain/money/earnings.js';
import { Vault } from '#libs/privacy/vault.js';
import { allBookings } from '#projections/bookings/queries.js';
import { reportZone } from '#projections/catalogue/queries.js';
import { customersAfter } from '#projections/customers/queries.js';
import { namesOf } from '#projections/names/queries.js';
import { mapPages } from '#projections/paging.js';
import { allPayments } from '#projections/payments/queries.js';
import type { ReadDb } from '#projections/tables.js';
import { bookingView, revealAll } from '../bookings/booking-view.js';
import { scoped } from '../bookings/bookings.queries.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { ReadModels } from '../core/read-models.js';
import { customerView } from '../customers/customers.schemas.js';
import { listedPaymentView, paymentFilterIn } from '../payments/payment-reports.schemas.js';
import {
  BOOKING_COLUMNS,
  type BookingRow,
  type BookingsCsvQuery,
  PAYMENT_COLUMNS,
  type PaymentsCsvQuery,
} from './csv.schemas.js';

export class ExportBookings extends Query<AsyncIterable<string>> {
  constructor(
    readonly call: Call,
    readonly query: BookingsCsvQuery,
  ) {
    super();
  }
}

@QueryHandler(ExportBookings)
export class ExportBookingsHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async execute({ call, query }: ExportBookings) {
    const db = await this.readModels.current(call);
    const now = this.clock.now();
    const pages = await allBookings(db, scoped(call.caller, query), now);
    const rows = mapPages(pages, (bookings) => this.rowsOf(db, bookings, call.caller, now));
    return csvOf(BOOKING_COLUMNS, rows, { ...query, timeZone: await reportZone(db, query) });
  }

  private async rowsOf(db: ReadDb, bookings: Booking[], caller: Caller, now: number): Promise<BookingRow[]> {
    const views = await revealAll(
      this.vault,
      bookings.map((booking) => bookingView(booking, caller, now)),
    );
    const offerings = await namesOf(
      db,
      'offerings',
      views.map(({ offeringId }) => offeringId),
    );
    const resources = await namesOf(
      db,
      'resources',
      views.flatMap(({ resourceIds }) => resourceIds),
    );
    const ids = views.map(({ customerId }) => customerId);
    const details = new Map(
      (await customersAfter(db, { ids }, '', ids.length)).map((row) => [row.id, row.details]),
    );
    const open = await this.vault.opener([...details.values()]);
    return views.map((view, index) => {
      const booking = bookings[index]!;
      const isWithheld = booking.namedByOwner && caller.ownerId;
      return {
        ...view,
        offeringName: offerings.get(view.offeringId),
        resourceNames: view.resourceIds.map((id) => resources.get(id) ?? id),
        customer: customerView(view.customerId, isWithheld ? null : open(details.get(view.customerId))),
        earnings: earningsOf(booking),
      };
    });
  }
}

export class ExportPayments extends Query<AsyncIterable<string>> {
  constructor(
    readonly call: Call,
    readonly query: PaymentsCsvQuery,
  ) {
    super();
  }
}

@QueryHandler(ExportPayments)
export class ExportPaymentsHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: ExportPayments) {
    const db = await this.readModels.current(call);
    const timeZone = await reportZone(db, query);
    const pages = await allPayments(db, paymentFilterIn(timeZone, query));
    const rows = mapPages(pages, (payments) => payments.map(listedPaymentView));
    return csvOf(PAYMENT_COLUMNS, rows, { ...query, timeZone });
  }
}
