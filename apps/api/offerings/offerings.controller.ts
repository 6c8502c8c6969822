import { Body, Controller, Get, Patch, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import type { Fields } from '../http/editing.js';
import { Endpoint, EVERY_ROLE, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { DefineOffering } from './offerings.commands.js';
import { FindSlots, GetCalendar, GetOffering, ListOfferings } from './offerings.queries.js';
import {
  CalendarQuery,
  CalendarView,
  DefinedOffering,
  OfferingEdit,
  OfferingsQuery,
  OfferingView,
  SlotsQuery,
  SlotsView,
} from './offerings.schemas.js';

@ApiTags('Offerings')
@Controller('v1')
export class OfferingsController extends BusController {
  @Put('offerings/:id')
  @Endpoint('Create or replace an offering', {
    allow: STAFF,
    status: [200, 201],
    answers: DefinedOffering,
    etag: true,
  })
  defineOffering(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: OfferingEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new DefineOffering(call, id, OfferingEdit.replaceWith(whole)), reply);
  }

  @Patch('offerings/:id')
  @Endpoint('Change some fields of an offering', { allow: STAFF, answers: DefinedOffering, etag: true })
  patchOffering(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: OfferingEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new DefineOffering(call, id, OfferingEdit.mergeWith(patch), !('draws' in patch)), reply);
  }

  @Get('offerings')
  @Endpoint('List offerings', { allow: EVERY_ROLE, answers: listOf(OfferingView) })
  listOfferings(@TheCall() call: Call, @Query({ schema: OfferingsQuery }) query: OfferingsQuery) {
    return this.queries.execute(new ListOfferings(call, query));
  }

  @Get('offerings/:id')
  @Endpoint('Read an offering', { allow: EVERY_ROLE, answers: OfferingView, etag: true })
  getOffering(@TheCall() call: Call, @PathId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(new GetOffering(call, id), reply);
  }

  @Get('offerings/:id/slots')
  @Endpoint('Every start on offer in a range', { allow: EVERY_ROLE, answers: SlotsView })
  findSlots(@TheCall() call: Call, @PathId() id: string, @Query({ schema: SlotsQuery }) query: SlotsQuery) {
    return this.queries.execute(new FindSlots(call, id, query));
  }

  @Get('calendar')
  @Endpoint('What is free each day, across offerings', { allow: EVERY_ROLE, answers: CalendarView })
  getCalendar(@TheCall() call: Call, @Query({ schema: CalendarQuery }) query: CalendarQuery) {
    return this.queries.execute(new GetCalendar(call, query));
  }
}
