import { Module } from '@nestjs/common';
import { SearchMemory } from '#libs/domain/offering/search-memory.js';
import { OutOfStepModule } from '../out-of-step/index.js';
import { PicturesModule } from '../pictures/index.js';
import { LimitCounter } from './limit-counter.js';
import { FindNights } from './nights.query.js';
import { DefineOffering } from './offerings.commands.js';
import { OfferingsController } from './offerings.controller.js';
import { GetOffering, ListOfferings } from './offerings.queries.js';
import { PreviewPrices, PricePreviewController } from './price-preview.js';
import { FindSlots, GetCalendar } from './search.queries.js';

@Module({
  imports: [OutOfStepModule, PicturesModule],
  controllers: [OfferingsController, PricePreviewController],
  providers: [
    LimitCounter,
    DefineOffering,
    GetOffering,
    ListOfferings,
    FindSlots,
    FindNights,
    GetCalendar,
    PreviewPrices,
    SearchMemory,
  ],
})
export class OfferingsModule {}
