import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import type { Fields } from '../http/editing.js';
import { Endpoint, EVERY_ROLE, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { intervalOf, listOf, PathId } from '../http/schemas.js';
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
    allow: STAFF,
    status: [200, 201],
    answers: DefinedResource,
    etag: true,
  })
  defineResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: ResourceEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new DefineResource(call, id, ResourceEdit.replaceWith(whole)), reply);
  }

  @Patch(':id')
  @Endpoint('Change some fields of a resource', { allow: STAFF, answers: DefinedResource, etag: true })
  patchResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: ResourceEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new DefineResource(call, id, ResourceEdit.mergeWith(patch)), reply);
  }

  @Get()
  @Endpoint('List resources', { allow: EVERY_ROLE, answers: listOf(ResourceView) })
  listResources(@TheCall() call: Call, @Query({ schema: ResourcesQuery }) query: ResourcesQuery) {
    return this.queries.execute(new ListResources(call, query));
  }

  @Get(':id')
  @Endpoint('Read a resource', { allow: EVERY_ROLE, answers: ResourceView, etag: true })
  getResource(@TheCall() call: Call, @PathId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(new GetResource(call, id), reply);
  }

  @Get(':id/availability')
  @Endpoint('How much of a resource is free over a range', { allow: EVERY_ROLE, answers: AvailabilityView })
  getAvailability(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: AvailabilityQuery }) query: AvailabilityQuery,
  ) {
    return this.queries.execute(new GetAvailability(call, id, intervalOf(query), query.asOf));
  }

  @Post(':id/unlist')
  @Endpoint('Take a resource off sale to customers', { allow: STAFF, answers: ChangedListing })
  unlistResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.commands.execute(new ChangeListing(call, id, 'unlisted', query));
  }

  @Post(':id/pause')
  @Endpoint('Stop all sales of a resource, and cancel its holds and requests', {
    allow: STAFF,
    answers: ChangedListing,
  })
  pauseResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.commands.execute(new ChangeListing(call, id, 'paused', query));
  }

  @Post(':id/activate')
  @Endpoint('Put a resource back on sale', { allow: STAFF, answers: ChangedListing })
  activateResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.commands.execute(new ChangeListing(call, id, 'active', query));
  }

  @Delete(':id')
  @Endpoint('Delete a resource, and cancel its holds and requests', { allow: STAFF, answers: ChangedListing })
  deleteResource(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: ListingQuery }) query: ListingQuery,
  ) {
    return this.commands.execute(new ChangeListing(call, id, 'deleted', query));
  }
}
