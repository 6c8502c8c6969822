import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { resolveRefund, reviewPayment } from '#libs/domain/refunding/refunds.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { GetTotals, ListPayments } from './payment-reports.queries.js';
import { ListedPaymentView, PaymentFilters, PaymentsQuery, TotalsView } from './payment-reports.schemas.js';
import { ChangePayment, GetPayment } from './payments.handlers.js';
import { PaymentView, RefundMade } from './payments.schemas.js';

@ApiTags('Payments')
@Controller('v1/payments')
export class PaymentsController extends BusController {
  @Get()
  @Endpoint('List payments, newest first', { allow: 'business.read', answers: listOf(ListedPaymentView) })
  listPayments(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PaymentsQuery }) query: PaymentsQuery,
  ) {
    return this.send(ListPayments, { request, query });
  }

  @Get('totals')
  @Endpoint('Money received, refunded and lost to disputes, by day', {
    allow: 'business.read',
    answers: TotalsView,
  })
  getTotals(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PaymentFilters }) query: PaymentFilters,
  ) {
    return this.send(GetTotals, { request, query });
  }

  @Get(':id')
  @Endpoint('Read a payment', { allow: 'business.read', answers: PaymentView })
  getPayment(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetPayment, { request, id });
  }

  @Post(':id/review')
  @Endpoint('Take a payment off the attention list, unless money is owed', {
    allow: 'business.manage',
    answers: PaymentView,
  })
  reviewPayment(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangePayment, { request, decide: (context) => reviewPayment(context, id) });
  }

  @Post(':id/refunds/:refundId/record')
  @Endpoint('Record that a due or failed refund was made by hand', {
    allow: 'business.manage',
    answers: PaymentView,
  })
  recordRefund(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('refundId') refundId: string,
    @Body({ schema: RefundMade }) { reference }: RefundMade,
  ) {
    return this.send(ChangePayment, {
      request,
      decide: (context) => resolveRefund(context, id, refundId, reference),
    });
  }

  @Post(':id/refunds/:refundId/retry')
  @Endpoint('Send a due or failed refund to Stripe', { allow: 'business.manage', answers: PaymentView })
  retryRefund(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('refundId') refundId: string,
  ) {
    return this.send(ChangePayment, { request, decide: (context) => resolveRefund(context, id, refundId) });
  }
}
