import { Body, Delete, Get, Headers, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PathId } from '../../platform/http/schemas.js';
import { PublicCart, PublicQuote } from './cart-view.js';
import {
  ChangeOwnLine,
  GetOwnCart,
  HeldBooking,
  HoldForVisitor,
  QuoteForVisitor,
  SetOwnCode,
  SignCartIn,
} from './cart.handlers.js';
import { InLocale, PublicCode, PublicHold, PublicLineChange } from './public.schemas.js';
import { PublicController, type SiteVisitor, TheVisitor } from './visitor-gate.js';

@PublicController()
export class PublicCartController extends BusController {
  @Post('quotes')
  @Endpoint('Price a hold, and make none', { allow: 'anyone', answers: PublicQuote })
  quoteForVisitor(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: PublicHold }) hold: PublicHold,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(QuoteForVisitor, { visitor, hold, locale });
  }

  @Post('holds')
  @Endpoint("Hold, in a new cart or in the bearer's", { allow: 'anyone', answers: HeldBooking, status: 201 })
  @ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: '32 or more random characters. A repeat gives the same cart.',
  })
  holdForVisitor(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: PublicHold }) hold: PublicHold,
    @Query({ schema: InLocale }) { locale }: InLocale,
    @Headers('idempotency-key') key?: string,
  ) {
    return this.send(HoldForVisitor, { visitor, hold, locale, key });
  }

  @Get('cart')
  @Endpoint("Read the bearer's cart", { allow: 'anyone', answers: PublicCart })
  getOwnCart(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(GetOwnCart, { visitor, locale });
  }

  @Patch('cart/lines/:id')
  @Endpoint("Change a line's quantity, tickets or add-ons", { allow: 'anyone', answers: PublicCart })
  changeOwnLine(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Body({ schema: PublicLineChange }) change: PublicLineChange,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(ChangeOwnLine, { visitor, id, change, locale });
  }

  @Delete('cart/lines/:id')
  @Endpoint('Remove a line', { allow: 'anyone', answers: PublicCart })
  removeOwnLine(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(ChangeOwnLine, { visitor, id, locale });
  }

  @Put('cart/promo-code')
  @Endpoint('Put a promo code on the cart', { allow: 'anyone', answers: PublicCart })
  setOwnCode(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: PublicCode }) { code }: PublicCode,
    @Query({ schema: InLocale }) { locale }: InLocale,
  ) {
    return this.send(SetOwnCode, { visitor, code, locale });
  }

  @Delete('cart/promo-code')
  @Endpoint('Take its promo code off', { allow: 'anyone', answers: PublicCart })
  removeOwnCode(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(SetOwnCode, { visitor, locale });
  }

  @Post('cart/sign-in')
  @Endpoint('Give the cart to the signed-in customer, at their prices', {
    allow: 'anyone',
    answers: PublicCart,
  })
  signCartIn(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(SignCartIn, { visitor, locale });
  }
}
