import { Body, Get, Post, Query } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PathId } from '../../platform/http/schemas.js';
import { PublicCart } from './cart-view.js';
import {
  AbandonOwnCheckout,
  CheckedOutCart,
  CheckOutVisitor,
  PayWithTestCard,
  RefreshOwnPayment,
  TestPaymentOutcome,
} from './checkout.handlers.js';
import { GetOwnCalendar, GetOwnTicketsPdf, ListOwnTickets, OwnTickets } from './confirmation.queries.js';
import { InLocale, PublicCheckout, TestPayment } from './public.schemas.js';
import { PublicController, type SiteVisitor, TheVisitor } from './visitor-gate.js';

@PublicController('cart')
export class PublicCheckoutController extends BusController {
  @Post('checkout')
  @Endpoint('Say who is booking, and get a PaymentIntent if anything is due', {
    allow: 'anyone',
    answers: CheckedOutCart,
  })
  checkOutVisitor(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: PublicCheckout }) order: PublicCheckout,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(CheckOutVisitor, { visitor, order, locale });
  }

  @Post('abandon')
  @Endpoint('Give up the checkout, which unlocks the cart', { allow: 'anyone', answers: PublicCart })
  abandonOwnCheckout(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(AbandonOwnCheckout, { visitor, locale });
  }

  @Post('refresh')
  @Endpoint('Ask Stripe how the payment stands', { allow: 'anyone', answers: PublicCart })
  refreshOwnPayment(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(RefreshOwnPayment, { visitor, locale });
  }

  @Post('test-payment')
  @Endpoint('In a sandbox, pay with a test card', { allow: 'anyone', answers: TestPaymentOutcome })
  payWithTestCard(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: TestPayment }) { card }: TestPayment,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(PayWithTestCard, { visitor, card, locale });
  }

  @Get('tickets')
  @Endpoint('List the tickets of its confirmed bookings', { allow: 'anyone', answers: OwnTickets })
  listOwnTickets(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(ListOwnTickets, { visitor, locale });
  }

  @Get('lines/:id/tickets.pdf')
  @Endpoint("Download a booking's tickets", { allow: 'anyone' })
  @ApiProduces('application/pdf')
  getOwnTicketsPdf(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(GetOwnTicketsPdf, { visitor, id, locale });
  }

  @Get('calendar.ics')
  @Endpoint('Download its confirmed bookings for a calendar', { allow: 'anyone' })
  @ApiProduces('text/calendar')
  getOwnCalendar(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(GetOwnCalendar, { visitor, locale });
  }
}
