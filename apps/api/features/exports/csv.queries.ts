import { csvOf } from '#libs/audit/csv.js';
import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { earningsOf } from '#libs/domain/booking/earnings.js';
import { Vault } from '#libs/privacy/vault.js';
import { allBookings } from '#projections/bookings/queries.js';
import { reportZone } from '#projections/catalogue/queries.js';
import { customersAfter } from '#projections/customers/queries.js';
import { formerResources, namesOf } from '#projections/names/queries.js';
import { everyPage, mapPages } from '#projections/paging.js';
import { allPayments } from '#projections/payments/queries.js';
import type { ReadDb } from '#projections/tables.js';
import { Buses, Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { bookingFacts, revealAll, scoped } from '../bookings/index.js';
import { customerView } from '../customers/index.js';
import { listedPaymentView, paymentFilterIn } from '../payments/index.js';
import { ListPromoCodes } from '../promo-codes/index.js';
import {
  BOOKING_COLUMNS,
  type BookingRow,
  type BookingsCsvQuery,
  LINE_COLUMNS,
  PAYMENT_COLUMNS,
  type PaymentsCsvQuery,
  PROMO_CODE_COLUMNS,
  type PromoCodesCsvQuery,
} from './csv.schemas.js';

@Query()
export class ExportBookings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async execute({
    request,
    query,
  }: WithRequest<{ query: BookingsCsvQuery }>): Promise<AsyncIterable<string>> {
    const db = await this.readModels.current(request);
    const now = this.clock.now();
    const pages = await allBookings(db, scoped(request.caller, query), now);
    const rows = mapPages(pages, (bookings) => this.rowsOf(db, bookings, request.caller, now));
    return csvOf(BOOKING_COLUMNS, rows, { ...query, timeZone: await reportZone(db, query) });
  }

  private async rowsOf(
    db: ReadDb,
    bookings: Booking[],
    caller: Principal,
    now: number,
  ): Promise<BookingRow[]> {
    const views = await revealAll(
      this.vault,
      bookings.map((booking) => bookingFacts(booking, caller, now)),
    );
    const offerings = await namesOf(
      db,
      'offerings',
      views.map(({ offeringId }) => offeringId),
    );
    const resourceIds = views.flatMap((view) => view.resourceIds);
    const resources = await namesOf(db, 'resources', resourceIds);
    const former = await formerResources(db, resourceIds);
    const ids = views.map(({ customerId }) => customerId);
    const details = new Map(
      (await customersAfter(db, { ids, scope: scopeOf(caller) }, '', ids.length)).map((row) => [
        row.id,
        row.details,
      ]),
    );
    const open = await this.vault.opener([...details.values()]);
    return views.map((view, index) => {
      const booking = bookings[index]!;
      return {
        ...view,
        offeringName: offerings.get(view.offeringId),
        resourceNames: view.resourceIds.map(
          (id) => former.get(id)?.[view.resourceGenerations?.[id] ?? 0]?.name ?? resources.get(id) ?? id,
        ),
        customer: customerView(view.customerId, open(details.get(view.customerId))),
        earnings: earningsOf(booking),
      };
    });
  }
}

@Query()
export class ExportBookingLines {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({
    request,
    query,
  }: WithRequest<{ query: BookingsCsvQuery }>): Promise<AsyncIterable<string>> {
    const db = await this.readModels.current(request);
    const now = this.clock.now();
    const pages = await allBookings(db, scoped(request.caller, query), now);
    const rows = mapPages(pages, (bookings) =>
      bookings
        .map((booking) => bookingFacts(booking, request.caller, now))
        .flatMap((booking) => booking.lines.map((line) => ({ booking, line }))),
    );
    return csvOf(LINE_COLUMNS, rows, { ...query, timeZone: await reportZone(db, query) });
  }
}

@Query()
export class ExportPayments {
  constructor(private readonly readModels: ReadModels) {}

  async execute({
    request,
    query,
  }: WithRequest<{ query: PaymentsCsvQuery }>): Promise<AsyncIterable<string>> {
    const db = await this.readModels.current(request);
    const timeZone = await reportZone(db, query);
    const pages = await allPayments(db, paymentFilterIn(timeZone, query));
    const rows = mapPages(pages, (payments) => payments.map(listedPaymentView));
    return csvOf(PAYMENT_COLUMNS, rows, { ...query, timeZone });
  }
}

@Query()
export class ExportPromoCodes {
  constructor(
    private readonly readModels: ReadModels,
    private readonly buses: Buses,
  ) {}

  async execute({
    request,
    query,
  }: WithRequest<{ query: PromoCodesCsvQuery }>): Promise<AsyncIterable<string>> {
    const timeZone = await reportZone(await this.readModels.current(request), query);
    const rows = everyPage(500, (page) =>
      this.buses.send(ListPromoCodes, { request, query: { ...query, ...page } }),
    );
    return csvOf(PROMO_CODE_COLUMNS, rows, { ...query, timeZone });
  }
}
