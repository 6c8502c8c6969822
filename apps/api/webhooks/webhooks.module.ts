import { Module } from '@nestjs/common';
import { isPublic } from '#libs/webhooks/address-guard.js';
import { Sender } from '#libs/webhooks/sender.js';
import { CONFIG, type Config } from '../boot/config.js';
import { Courier } from './courier.js';
import { Deliveries } from './deliveries.js';
import { Targets } from './targets.js';
import { WebhooksController } from './webhooks.controller.js';
import {
  AddEndpointHandler,
  ListDeliveriesHandler,
  ListEndpointsHandler,
  RedeliverHandler,
  RemoveEndpointHandler,
} from './webhooks.handlers.js';

const senderFor = (config: Config) => new Sender(config.WEBHOOKS_ALLOW_PRIVATE ? () => true : isPublic);

@Module({
  controllers: [WebhooksController],
  providers: [
    { provide: Sender, inject: [CONFIG], useFactory: senderFor },
    Courier,
    Deliveries,
    Targets,
    AddEndpointHandler,
    RemoveEndpointHandler,
    RedeliverHandler,
    ListEndpointsHandler,
    ListDeliveriesHandler,
  ],
})
export class WebhooksModule {}
