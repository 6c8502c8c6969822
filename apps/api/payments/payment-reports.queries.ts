import { Query, QueryHandler } from '@nestjs/cqrs';
import { dateOf } from '#libs/domain/time.js';
import { reportZone } from '#projections/catalogue/queries.js';
import { netOf } from '#projections/money-moves.js';
import { mapPage, type Page } from '#projections/paging.js';
import { listPayments, totalsByDay } from '#projections/payments/queries.js';
import type { Call } from '../core/call.js';
import { ReadModels } from '../core/read-models.js';
import {
  listedPaymentView,
  type ListedPaymentView,
  paymentFilterIn,
  type PaymentFilters,
  type PaymentsQuery,
  type TotalsView,
} from './payment-reports.schemas.js';

export class ListPayments extends Query<Page<ListedPaymentView>> {
  constructor(
    readonly call: Call,
    readonly query: PaymentsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListPayments)
export class ListPaymentsHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: ListPayments) {
    const db = await this.readModels.current(call);
    const filter = paymentFilterIn(await reportZone(db, query), query);
    return mapPage(await listPayments(db, filter, query), listedPaymentView);
  }
}

export class GetTotals extends Query<TotalsView> {
  constructor(
    readonly call: Call,
    readonly query: PaymentFilters,
  ) {
    super();
  }
}

@QueryHandler(GetTotals)
export class GetTotalsHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: GetTotals) {
    const db = await this.readModels.current(call);
    const timeZone = await reportZone(db, query);
    const totals = await totalsByDay(db, paymentFilterIn(timeZone, query), timeZone);
    return {
      timeZone,
      days: totals.map(({ day, ...total }) => ({ date: dateOf(day), ...total, net: netOf(total) })),
    };
  }
}
