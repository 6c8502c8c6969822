import { Module } from '@nestjs/common';
import { OutOfStepModule } from '../out-of-step/index.js';
import { DefineOffering } from './offerings.commands.js';
import { OfferingsController } from './offerings.controller.js';
import { FindSlots, GetCalendar, GetOffering, ListOfferings } from './offerings.queries.js';

@Module({
  imports: [OutOfStepModule],
  controllers: [OfferingsController],
  providers: [DefineOffering, GetOffering, ListOfferings, FindSlots, GetCalendar],
})
export class OfferingsModule {}
