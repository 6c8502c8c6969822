import { Module } from '@nestjs/common';
import { GuessLimiter } from './guess-limiter.js';
import { PromoCodesController } from './promo-codes.controller.js';
import {
  DefinePromoCode,
  GetPromoCode,
  ListPromoCodes,
  MakePromoCodes,
  SwitchBatch,
} from './promo-codes.handlers.js';

@Module({
  controllers: [PromoCodesController],
  providers: [DefinePromoCode, MakePromoCodes, SwitchBatch, GetPromoCode, ListPromoCodes, GuessLimiter],
  exports: [GuessLimiter],
})
export class PromoCodesModule {}
