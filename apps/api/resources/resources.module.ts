import { Module } from '@nestjs/common';
import { OutOfStepModule } from '../out-of-step/out-of-step.module.js';
import { ChangeListingHandler, DefineResourceHandler } from './resources.commands.js';
import { ResourcesController } from './resources.controller.js';
import { GetAvailabilityHandler, GetResourceHandler, ListResourcesHandler } from './resources.queries.js';

@Module({
  imports: [OutOfStepModule],
  controllers: [ResourcesController],
  providers: [
    DefineResourceHandler,
    ChangeListingHandler,
    GetResourceHandler,
    ListResourcesHandler,
    GetAvailabilityHandler,
  ],
})
export class ResourcesModule {}
