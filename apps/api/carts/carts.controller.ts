import { Body, Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, EVERY_ROLE, SELLERS } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { PathId } from '../http/schemas.js';
import { AbandonCheckout, ChangeLine, GetCart } from './carts.handlers.js';
import { CartView, LineChange } from './carts.schemas.js';

@ApiTags('Carts')
@Controller('v1/carts/:id')
export class CartsController extends BusController {
  @Get()
  @Endpoint('Read a cart', { allow: EVERY_ROLE, answers: CartView })
  getCart(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetCart(call, id));
  }

  @Patch('lines/:bookingId')
  @Endpoint("Change a line's quantity", { allow: SELLERS, answers: CartView })
  changeLine(
    @TheCall() call: Call,
    @PathId() id: string,
    @PathId('bookingId') bookingId: string,
    @Body({ schema: LineChange }) { quantity }: LineChange,
  ) {
    return this.commands.execute(new ChangeLine(call, id, bookingId, quantity));
  }

  @Delete('lines/:bookingId')
  @Endpoint('Remove a line', { allow: SELLERS, answers: CartView })
  removeLine(@TheCall() call: Call, @PathId() id: string, @PathId('bookingId') bookingId: string) {
    return this.commands.execute(new ChangeLine(call, id, bookingId, 0));
  }

  @Post('abandon')
  @Endpoint('Abandon a checkout, which unlocks the cart', { allow: SELLERS, answers: CartView })
  abandonCheckout(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new AbandonCheckout(call, id));
  }
}
