import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery, PathId } from '../../platform/http/schemas.js';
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
  @Endpoint('Register an address to send events to', {
    allow: 'business.manage',
    status: 201,
    answers: AddedEndpoint,
  })
  addWebhookEndpoint(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: NewEndpoint }) endpoint: NewEndpoint,
  ) {
    return this.send(AddEndpoint, { request, endpoint });
  }

  @Get()
  @Endpoint('List webhook endpoints', { allow: 'business.read', answers: listOf(EndpointView) })
  listWebhookEndpoints(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PageQuery }) page: PageQuery,
  ) {
    return this.send(ListEndpoints, { request, page });
  }

  @Delete(':id')
  @Endpoint('Remove an endpoint, with its deliveries', { allow: 'business.manage', answers: EndpointView })
  removeWebhookEndpoint(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(RemoveEndpoint, { request, id });
  }

  @Post(':id/resume')
  @Endpoint('Switch an endpoint on again, and send it all that it has missed', {
    allow: 'business.manage',
    answers: EndpointView,
  })
  resumeWebhookEndpoint(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ResumeEndpoint, { request, id });
  }

  @Get(':id/deliveries')
  @Endpoint("List an endpoint's deliveries, newest first", {
    allow: 'business.read',
    answers: listOf(DeliveryView),
  })
  listWebhookDeliveries(@PathId() id: string, @Query({ schema: DeliveriesQuery }) query: DeliveriesQuery) {
    return this.send(ListDeliveries, { endpointId: id, query });
  }

  @Post(':id/deliveries/:deliveryId/redeliver')
  @Endpoint('Send a message again, under the same id', {
    allow: 'business.manage',
    status: 202,
    answers: z.object({ id: z.string() }),
  })
  redeliverWebhook(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('deliveryId') deliveryId: string,
  ) {
    return this.send(Redeliver, { request, endpointId: id, id: deliveryId });
  }
}
