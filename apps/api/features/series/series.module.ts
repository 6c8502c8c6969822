import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { PromoCodesModule } from '../promo-codes/index.js';
import { SeriesController } from './series.controller.js';
import { ChangeSeries, GetSeries, PlaceSeries, QuoteSeries } from './series.handlers.js';

@Module({
  imports: [PaymentsModule, PromoCodesModule],
  controllers: [SeriesController],
  providers: [PlaceSeries, QuoteSeries, GetSeries, ChangeSeries],
})
export class SeriesModule {}
