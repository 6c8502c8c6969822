import { Body, Controller, Delete, Get, Patch, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { AbandonCheckout, ChangeLine, GetCart, SetCartCode } from './carts.handlers.js';
import { CartCode, CartView, LineChange } from './carts.schemas.js';

@ApiTags('Carts')
@Controller('v1/carts/:id')
export class CartsController extends BusController {
  @Get()
  @Endpoint('Read a cart', { allow: 'bookings.read', answers: CartView })
  getCart(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetCart, { request, id });
  }

  @Patch('lines/:bookingId')
  @Endpoint("Change a line's quantity or tickets", { allow: 'bookings.sell', answers: CartView })
  changeLine(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('bookingId') bookingId: string,
    @Body({ schema: LineChange }) change: LineChange,
  ) {
    return this.send(ChangeLine, { request, cartId: id, bookingId, change });
  }

  @Delete('lines/:bookingId')
  @Endpoint('Remove a line', { allow: 'bookings.sell', answers: CartView })
  removeLine(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('bookingId') bookingId: string,
  ) {
    return this.send(ChangeLine, { request, cartId: id, bookingId });
  }

  @Put('promo-code')
  @Endpoint('Put a promo code on a cart, in place of any that it has', {
    allow: 'bookings.sell',
    answers: CartView,
  })
  setPromoCode(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: CartCode }) { code }: CartCode,
  ) {
    return this.send(SetCartCode, { request, cartId: id, promoCode: code });
  }

  @Delete('promo-code')
  @Endpoint("Take a cart's promo code off", { allow: 'bookings.sell', answers: CartView })
  removePromoCode(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(SetCartCode, { request, cartId: id });
  }

  @Post('abandon')
  @Endpoint('Abandon a checkout, which unlocks the cart', { allow: 'bookings.sell', answers: CartView })
  abandonCheckout(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(AbandonCheckout, { request, id });
  }
}
