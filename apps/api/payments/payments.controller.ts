import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { resolveRefund, reviewPayment } from '#libs/domain/payment/refunds.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, AUDITORS, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { GetTotals, ListPayments } from './payment-reports.queries.js';
import { ListedPaymentView, PaymentFilters, PaymentsQuery, TotalsView } from './payment-reports.schemas.js';
import { ChangePayment, GetPayment } from './payments.handlers.js';
import { PaymentView, RefundMade } from './payments.schemas.js';

@ApiTags('Payments')
@Controller('v1/payments')
export class PaymentsController extends BusController {
  @Get()
  @Endpoint('List payments, newest first', { allow: AUDITORS, answers: listOf(ListedPaymentView) })
  listPayments(@TheCall() call: Call, @Query({ schema: PaymentsQuery }) query: PaymentsQuery) {
    return this.queries.execute(new ListPayments(call, query));
  }

  @Get('totals')
  @Endpoint('Money received, refunded and lost to disputes, by day', { allow: AUDITORS, answers: TotalsView })
  getTotals(@TheCall() call: Call, @Query({ schema: PaymentFilters }) query: PaymentFilters) {
    return this.queries.execute(new GetTotals(call, query));
  }

  @Get(':id')
  @Endpoint('Read a payment', { allow: AUDITORS, answers: PaymentView })
  getPayment(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetPayment(call, id));
  }

  @Post(':id/review')
  @Endpoint('Take a payment off the attention list, unless money is owed', {
    allow: ADMIN,
    answers: PaymentView,
  })
  reviewPayment(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangePayment(call, (ledger) => reviewPayment(ledger, id)));
  }

  @Post(':id/refunds/:refundId/record')
  @Endpoint('Record that a due or failed refund was made by hand', { allow: ADMIN, answers: PaymentView })
  recordRefund(
    @TheCall() call: Call,
    @PathId() id: string,
    @PathId('refundId') refundId: string,
    @Body({ schema: RefundMade }) { reference }: RefundMade,
  ) {
    return this.commands.execute(
      new ChangePayment(call, (ledger) => resolveRefund(ledger, id, refundId, reference)),
    );
  }

  @Post(':id/refunds/:refundId/retry')
  @Endpoint('Send a due or failed refund to Stripe', { allow: ADMIN, answers: PaymentView })
  retryRefund(@TheCall() call: Call, @PathId() id: string, @PathId('refundId') refundId: string) {
    return this.commands.execute(new ChangePayment(call, (ledger) => resolveRefund(ledger, id, refundId)));
  }
}
