import { Module } from '@nestjs/common';
import { isPublic } from '#libs/webhooks/address-guard.js';
import { Sender } from '#libs/webhooks/sender.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { Targets } from './targets.js';
import { WebhookDispatcher } from './webhook-dispatcher.js';
import { WebhooksController } from './webhooks.controller.js';
import {
  AddEndpoint,
  ListDeliveries,
  ListEndpoints,
  Redeliver,
  RemoveEndpoint,
  ResumeEndpoint,
} from './webhooks.handlers.js';

const senderFor = (config: Config) => new Sender(config.WEBHOOKS_ALLOW_PRIVATE ? () => true : isPublic);

@Module({
  controllers: [WebhooksController],
  providers: [
    { provide: Sender, inject: [CONFIG], useFactory: senderFor },
    WebhookDispatcher,
    Targets,
    AddEndpoint,
    RemoveEndpoint,
    ResumeEndpoint,
    Redeliver,
    ListEndpoints,
    ListDeliveries,
  ],
})
export class WebhooksModule {}
