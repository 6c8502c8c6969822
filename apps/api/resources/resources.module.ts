import { Module } from '@nestjs/common';
import { ChangeListingHandler, DefineResourceHandler } from './resources.commands.js';
import { ResourcesController } from './resources.controller.js';
import { GetAvailabilityHandler, GetResourceHandler, ListResourcesHandler } from './resources.queries.js';

@Module({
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
