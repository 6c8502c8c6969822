import { Body, Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refundByStaff } from '#libs/domain/payment/refunds.js';
import { BookingView } from '../bookings/booking-view.js';
import { ChangeBooking } from '../bookings/bookings.commands.js';
import { AcceptTerms } from '../bookings/bookings.schemas.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, SELLERS, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { PathId } from '../http/schemas.js';
import { Approve, CheckOut, PayBalance, TakeCash } from './collect.commands.js';
import { ReceiveWebhook } from './payments.handlers.js';
import { BalanceAsked, CashTaken, NewRefund, PaymentAsk } from './payments.schemas.js';

@ApiTags('Payments')
@Controller('v1')
export class CollectController extends BusController {
  @Post('carts/:id/checkout')
  @Endpoint('Lock a cart and get its PaymentIntent, or confirm it if it is free', {
    allow: SELLERS,
    answers: PaymentAsk,
  })
  checkOut(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: AcceptTerms }) body: z.output<typeof AcceptTerms>,
  ) {
    return this.commands.execute(new CheckOut(call, id, body.acceptTerms));
  }

  @Post('bookings/:id/pay-balance')
  @Endpoint("Get a PaymentIntent for a booking's balance", { allow: SELLERS, answers: PaymentAsk })
  payBalance(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: BalanceAsked }) body: BalanceAsked,
  ) {
    return this.commands.execute(new PayBalance(call, id, body.expectedAmount));
  }

  @Post('bookings/:id/cash')
  @Endpoint('Record a payment made in person', { allow: STAFF, answers: BookingView })
  takeCash(@TheCall() call: Call, @PathId() id: string, @Body({ schema: CashTaken }) cash: CashTaken) {
    return this.commands.execute(new TakeCash(call, id, cash));
  }

  @Post('bookings/:id/approve')
  @Endpoint('Approve a request, and capture its payment', { allow: STAFF, answers: BookingView })
  approveBooking(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new Approve(call, id));
  }

  @Post('bookings/:id/refund')
  @Endpoint('Give money back, and leave the booking as it is', { allow: STAFF, answers: BookingView })
  refundBooking(@TheCall() call: Call, @PathId() id: string, @Body({ schema: NewRefund }) refund: NewRefund) {
    return this.commands.execute(new ChangeBooking(call, id, refundByStaff, refund));
  }

  @Post('webhooks/stripe')
  @Endpoint("Stripe's signed events", {
    allow: 'anyone',
    rawBody: true,
    answers: z.object({ received: z.boolean() }),
  })
  async receiveStripeEvent(@Req() { body = Buffer.of(), headers }: FastifyRequest<{ Body?: Buffer }>) {
    await this.commands.execute(new ReceiveWebhook(body, headers['stripe-signature'] as string | undefined));
    return { received: true };
  }
}
