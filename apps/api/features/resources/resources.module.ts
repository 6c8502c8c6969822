import { Module } from '@nestjs/common';
import { OutOfStepModule } from '../out-of-step/index.js';
import { ChangeListing, DefineResource } from './resources.commands.js';
import { ResourcesController } from './resources.controller.js';
import { GetAvailability, GetResource, ListResources } from './resources.queries.js';

@Module({
  imports: [OutOfStepModule],
  controllers: [ResourcesController],
  providers: [DefineResource, ChangeListing, GetResource, ListResources, GetAvailability],
})
export class ResourcesModule {}
