import { Module } from '@nestjs/common';
import { OutOfStepFinder } from './out-of-step-finder.js';
import { OutOfStepController } from './out-of-step.controller.js';
import {
  KeepBookings,
  ListOutOfStepBookings,
  ListOutOfStepOfferings,
  SettleSlots,
} from './out-of-step.handlers.js';
import { SlotRecount } from './slot-recount.js';

@Module({
  controllers: [OutOfStepController],
  providers: [
    OutOfStepFinder,
    KeepBookings,
    ListOutOfStepBookings,
    ListOutOfStepOfferings,
    SettleSlots,
    SlotRecount,
  ],
  exports: [OutOfStepFinder],
})
export class OutOfStepModule {}
