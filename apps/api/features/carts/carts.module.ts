import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { PromoCodesModule } from '../promo-codes/index.js';
import { CartsController } from './carts.controller.js';
import { AbandonCheckout, ChangeLine, GetCart, SetCartCode } from './carts.handlers.js';

@Module({
  imports: [PaymentsModule, PromoCodesModule],
  controllers: [CartsController],
  providers: [GetCart, ChangeLine, SetCartCode, AbandonCheckout],
})
export class CartsModule {}
