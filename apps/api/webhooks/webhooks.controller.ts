import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, AUDITORS, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PageQuery, PathId } from '../http/schemas.js';
import {
  AddEndpoint,
  ListDeliveries,
  ListEndpoints,
  Redeliver,
  RemoveEndpoint,
  ResumeEndpoint,
} from './webhooks.handlers.js';
import {
  AddedEndpoint,
  DeliveriesQuery,
  DeliveryView,
  EndpointView,
  NewEndpoint,
} from './webhooks.schemas.js';

@ApiTags('Webhooks')
@Controller('v1/webhook-endpoints')
export class WebhooksController extends BusController {
  @Post()
  @Endpoint('Register an address to send events to', { allow: ADMIN, status: 201, answers: AddedEndpoint })
  addWebhookEndpoint(@TheCall() call: Call, @Body({ schema: NewEndpoint }) endpoint: NewEndpoint) {
    return this.commands.execute(new AddEndpoint(call, endpoint));
  }

  @Get()
  @Endpoint('List webhook endpoints', { allow: AUDITORS, answers: listOf(EndpointView) })
  listWebhookEndpoints(@TheCall() call: Call, @Query({ schema: PageQuery }) page: PageQuery) {
    return this.queries.execute(new ListEndpoints(call, page));
  }

  @Delete(':id')
  @Endpoint('Remove an endpoint, with its deliveries', { allow: ADMIN, answers: EndpointView })
  removeWebhookEndpoint(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new RemoveEndpoint(call, id));
  }

  @Post(':id/resume')
  @Endpoint('Switch an endpoint on again, and send it all that it has missed', {
    allow: ADMIN,
    answers: EndpointView,
  })
  resumeWebhookEndpoint(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ResumeEndpoint(call, id));
  }

  @Get(':id/deliveries')
  @Endpoint("List an endpoint's deliveries, newest first", { allow: AUDITORS, answers: listOf(DeliveryView) })
  listWebhookDeliveries(@PathId() id: string, @Query({ schema: DeliveriesQuery }) query: DeliveriesQuery) {
    return this.queries.execute(new ListDeliveries(id, query));
  }

  @Post(':id/deliveries/:deliveryId/redeliver')
  @Endpoint('Send a message again, under the same id', {
    allow: ADMIN,
    status: 202,
    answers: z.object({ id: z.string() }),
  })
  redeliverWebhook(@TheCall() call: Call, @PathId() id: string, @PathId('deliveryId') deliveryId: string) {
    return this.commands.execute(new Redeliver(call, id, deliveryId));
  }
}
