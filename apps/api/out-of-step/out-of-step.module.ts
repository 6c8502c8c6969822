import { Module } from '@nestjs/common';
import { OutOfStepFinder } from './out-of-step-finder.js';
import { OutOfStepController } from './out-of-step.controller.js';
import {
  KeepBookingsHandler,
  ListOutOfStepBookingsHandler,
  ListOutOfStepOfferingsHandler,
  SettleSlotsHandler,
} from './out-of-step.handlers.js';

@Module({
  controllers: [OutOfStepController],
  providers: [
    OutOfStepFinder,
    KeepBookingsHandler,
    ListOutOfStepBookingsHandler,
    ListOutOfStepOfferingsHandler,
    SettleSlotsHandler,
  ],
  exports: [OutOfStepFinder],
})
export class OutOfStepModule {}
