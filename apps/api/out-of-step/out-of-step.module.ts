import { Module } from '@nestjs/common';
import { OutOfStepFinder } from './out-of-step-finder.js';
import { OutOfStepController } from './out-of-step.controller.js';
import { ListOutOfStepBookingsHandler } from './out-of-step.handlers.js';

@Module({
  controllers: [OutOfStepController],
  providers: [OutOfStepFinder, ListOutOfStepBookingsHandler],
  exports: [OutOfStepFinder],
})
export class OutOfStepModule {}
