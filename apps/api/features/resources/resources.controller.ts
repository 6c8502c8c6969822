import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { intervalOf, listOf, PathId } from '../../platform/http/schemas.js';
import { ChangeListing, DefineResource } from './resources.commands.js';
import { GetAvailability, GetResource, ListResources } from './resources.queries.js';
import {
  AvailabilityQuery,
  AvailabilityView,
  ChangedListing,
  DefinedResource,
  ListingQuery,
  ResourceEdit,
  ResourcesQuery,
  ResourceView,
} from './resources.schemas.js';

@ApiTags('Resources')
@Controller('v1/resources')
export class ResourcesController extends BusController {
  @Put(':id')
  @Endpoint('Create or replace a resource', {
    allow: 'catalogue.edit',
    status: [200, 201],
    answers: DefinedResource,
    etag: true,
  })
  defineResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: ResourceEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(DefineResource, { request, id, edit: ResourceEdit.replaceWith(whole) }), reply);
  }

  @Patch(':id')
  @Endpoint('Change some fields of a resource', {
    allow: 'catalogue.edit',
    answers: DefinedResource,
    etag: true,
  })
  patchResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: ResourceEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(DefineResource, { request, id, edit: ResourceEdit.mergeWith(patch) }), reply);
  }

  @Get()
  @Endpoint('List resources', { allow: 'catalogue.read', answers: listOf(ResourceView) })
  listResources(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: ResourcesQuery }) query: ResourcesQuery,
  ) {
    return this.send(ListResources, { request, query });
  }

  @Get(':id')
  @Endpoint('Read a resource', { allow: 'catalogue.read', answers: ResourceView, etag: true })
  getResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.get(this.send(GetResource, { request, id }), reply);
  }

  @Get(':id/availability')
  @Endpoint('How much of a resource is free over a range', {
    allow: 'catalogue.read',
    answers: AvailabilityView,
  })
  getAvailability(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: AvailabilityQuery }) query: AvailabilityQuery,
  ) {
    return this.send(GetAvailability, { request, id, window: intervalOf(query), asOf: query.asOf });
  }

  @Post(':id/unlist')
  @Endpoint('Take a resource off sale to customers', { allow: 'catalogue.edit', answers: ChangedListing })
  unlistResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.send(ChangeListing, { request, id, status: 'unlisted', query });
  }

  @Post(':id/pause')
  @Endpoint('Stop all sales of a resource, and cancel its holds and requests', {
    allow: 'catalogue.edit',
    answers: ChangedListing,
  })
  pauseResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.send(ChangeListing, { request, id, status: 'paused', query });
  }

  @Post(':id/activate')
  @Endpoint('Put a resource back on sale', { allow: 'catalogue.edit', answers: ChangedListing })
  activateResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.send(ChangeListing, { request, id, status: 'active', query });
  }

  @Delete(':id')
  @Endpoint('Delete a resource, and cancel its holds and requests', {
    allow: 'catalogue.edit',
    answers: ChangedListing,
  })
  deleteResource(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.send(ChangeListing, { request, id, status: 'deleted', query });
  }
}
