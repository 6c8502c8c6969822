import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { CheckOut, Collector, PayBalance, PayForMove, TakeCash } from './checkout.commands.js';
import { CheckoutController } from './checkout.controller.js';

@Module({
  imports: [PaymentsModule],
  controllers: [CheckoutController],
  providers: [Collector, CheckOut, PayBalance, PayForMove, TakeCash],
  exports: [Collector],
})
export class CheckoutModule {}
