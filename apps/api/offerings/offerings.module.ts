import { Module } from '@nestjs/common';
import { OutOfStepModule } from '../out-of-step/out-of-step.module.js';
import { DefineOfferingHandler } from './offerings.commands.js';
import { OfferingsController } from './offerings.controller.js';
import {
  FindSlotsHandler,
  GetCalendarHandler,
  GetOfferingHandler,
  ListOfferingsHandler,
} from './offerings.queries.js';

@Module({
  imports: [OutOfStepModule],
  controllers: [OfferingsController],
  providers: [
    DefineOfferingHandler,
    GetOfferingHandler,
    ListOfferingsHandler,
    FindSlotsHandler,
    GetCalendarHandler,
  ],
})
export class OfferingsModule {}
