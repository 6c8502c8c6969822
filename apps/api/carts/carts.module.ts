import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/payments.module.js';
import { CartsController } from './carts.controller.js';
import { AbandonCheckoutHandler, ChangeLineHandler, GetCartHandler } from './carts.handlers.js';

@Module({
  imports: [PaymentsModule],
  controllers: [CartsController],
  providers: [GetCartHandler, ChangeLineHandler, AbandonCheckoutHandler],
})
export class CartsModule {}
