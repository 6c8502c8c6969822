import { Body, Controller, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { refundByStaff } from '#libs/domain/refunding/refunds.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import {
  AcceptTerms,
  BookingView,
  change,
  ChangeBooking,
  DryRun,
  PayMove,
  TakesIfMatch,
} from '../bookings/index.js';
import { BalanceAsked, CashTaken, NewRefund, PaymentAsk } from '../payments/index.js';
import { CheckOut, PayBalance, PayForMove, TakeCash } from './checkout.commands.js';

@ApiTags('Payments')
@Controller('v1')
export class CheckoutController extends BusController {
  @Post('carts/:id/checkout')
  @Endpoint('Lock a cart and get its PaymentIntent, or confirm it if it is free', {
    allow: 'bookings.sell',
    answers: PaymentAsk,
  })
  checkOut(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: AcceptTerms }) body: z.output<typeof AcceptTerms>,
  ) {
    return this.send(CheckOut, { request, cartId: id, acceptTerms: body.acceptTerms });
  }

  @Post('bookings/:id/pay-balance')
  @Endpoint("Get a PaymentIntent for a booking's balance", { allow: 'bookings.sell', answers: PaymentAsk })
  payBalance(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: BalanceAsked }) body: BalanceAsked,
  ) {
    return this.send(PayBalance, { request, id, expectedAmount: body.expectedAmount });
  }

  @Post('bookings/:id/pay-move')
  @Endpoint('Hold a dearer time and get a PaymentIntent for it, or move at once if nothing is due', {
    allow: 'bookings.sell',
    answers: PaymentAsk,
  })
  payForMove(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: PayMove }) move: PayMove,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(PayForMove, { request, id, move, ...options });
  }

  @Post('bookings/:id/cash')
  @Endpoint('Record a payment made in person', { allow: 'payments.take-cash', answers: BookingView })
  @TakesIfMatch()
  takeCash(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: CashTaken }) cash: CashTaken,
  ) {
    return this.send(TakeCash, { request, id, cash });
  }

  @Post('bookings/:id/refund')
  @Endpoint('Give money back, and leave the booking as it is', {
    allow: 'payments.refund',
    answers: BookingView,
  })
  @TakesIfMatch()
  refundBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: NewRefund }) refund: NewRefund,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, refundByStaff, refund), ...options });
  }
}
