import { Body, Controller, Get, Patch, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { DefineOffering } from './offerings.commands.js';
import { GetOffering, ListOfferings } from './offerings.queries.js';
import {
  CalendarQuery,
  CalendarView,
  DefinedOffering,
  OfferingEdit,
  OfferingsQuery,
  OfferingView,
  patchedWith,
  SlotsQuery,
  SlotsView,
} from './offerings.schemas.js';
import { FindSlots, GetCalendar } from './search.queries.js';

@ApiTags('Offerings')
@Controller('v1')
export class OfferingsController extends BusController {
  @Put('offerings/:id')
  @Endpoint('Create or replace an offering', {
    allow: 'catalogue.edit',
    status: [200, 201],
    answers: DefinedOffering,
    etag: true,
  })
  defineOffering(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: OfferingEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    // What was read and is sent back must not pass to a new resource that has a deleted one's id.
    const keepsDraws = 'problems' in whole;
    return this.put(
      this.send(DefineOffering, {
        request,
        id,
        edit: OfferingEdit.replaceWith(whole),
        keepsDraws,
        namesPictures: 'pictures' in whole,
      }),
      reply,
    );
  }

  @Patch('offerings/:id')
  @Endpoint('Change some fields of an offering', {
    allow: 'catalogue.edit',
    answers: DefinedOffering,
    etag: true,
  })
  patchOffering(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: OfferingEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(
      this.send(DefineOffering, {
        request,
        id,
        edit: patchedWith(patch),
        keepsDraws: !('draws' in patch),
        namesPictures: 'pictures' in patch,
      }),
      reply,
    );
  }

  @Get('offerings')
  @Endpoint('List offerings', { allow: 'catalogue.read', answers: listOf(OfferingView) })
  listOfferings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: OfferingsQuery }) query: OfferingsQuery,
  ) {
    return this.send(ListOfferings, { request, query });
  }

  @Get('offerings/:id')
  @Endpoint('Read an offering', { allow: 'catalogue.read', answers: OfferingView, etag: true })
  getOffering(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.get(this.send(GetOffering, { request, id }), reply);
  }

  @Get('offerings/:id/slots')
  @Endpoint('Every start on offer in a range', { allow: 'catalogue.read', answers: SlotsView })
  findSlots(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: SlotsQuery }) query: SlotsQuery,
  ) {
    return this.send(FindSlots, { request, id, query });
  }

  @Get('calendar')
  @Endpoint('What is free each day, across offerings', { allow: 'catalogue.read', answers: CalendarView })
  getCalendar(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: CalendarQuery }) query: CalendarQuery,
  ) {
    return this.send(GetCalendar, { request, query });
  }
}
