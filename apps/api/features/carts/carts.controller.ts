import { Body, Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { AbandonCheckout, ChangeLine, GetCart } from './carts.handlers.js';
import { CartView, LineChange } from './carts.schemas.js';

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

  @Post('abandon')
  @Endpoint('Abandon a checkout, which unlocks the cart', { allow: 'bookings.sell', answers: CartView })
  abandonCheckout(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(AbandonCheckout, { request, id });
  }
}
