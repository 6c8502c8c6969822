import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { CartsController } from './carts.controller.js';
import { AbandonCheckout, ChangeLine, GetCart } from './carts.handlers.js';

@Module({
  imports: [PaymentsModule],
  controllers: [CartsController],
  providers: [GetCart, ChangeLine, AbandonCheckout],
})
export class CartsModule {}
