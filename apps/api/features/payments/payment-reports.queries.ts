import { dateOf } from '#libs/domain/time.js';
import { reportZone } from '#projections/catalogue/queries.js';
import { netOf } from '#projections/money-moves.js';
import { mapPage, type Page } from '#projections/paging.js';
import { listPayments, totalsByDay } from '#projections/payments/queries.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import {
  type ListedPaymentView,
  listedPaymentView,
  paymentFilterIn,
  type PaymentFilters,
  type PaymentsQuery,
  type TotalsView,
} from './payment-reports.schemas.js';

@Query()
export class ListPayments {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: PaymentsQuery }>): Promise<Page<ListedPaymentView>> {
    const db = await this.readModels.current(request);
    const filter = paymentFilterIn(await reportZone(db, query), query);
    return mapPage(await listPayments(db, filter, query), listedPaymentView);
  }
}

@Query()
export class GetTotals {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: PaymentFilters }>): Promise<TotalsView> {
    const db = await this.readModels.current(request);
    const timeZone = await reportZone(db, query);
    const totals = await totalsByDay(db, paymentFilterIn(timeZone, query), timeZone);
    return {
      timeZone,
      days: totals.map(({ day, ...total }) => ({ date: dateOf(day), ...total, net: netOf(total) })),
    };
  }
}
