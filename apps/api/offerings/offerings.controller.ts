import { Body, Controller, Get, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, EVERY_ROLE, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { DefineOffering } from './offerings.commands.js';
import { FindSlots, GetCalendar, GetOffering, ListOfferings } from './offerings.queries.js';
import {
  CalendarQuery,
  CalendarView,
  OfferingsQuery,
  OfferingView,
  SlotsQuery,
  SlotsView,
} from './offerings.schemas.js';

@ApiTags('Offerings')
@Controller('v1')
export class OfferingsController extends BusController {
  @Put('offerings/:id')
  @Endpoint('Create or replace an offering', { allow: STAFF, status: [200, 201], answers: OfferingView })
  defineOffering(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: OfferingDefinition }) definition: OfferingDefinition,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new DefineOffering(call, id, definition), reply);
  }

  @Get('offerings')
  @Endpoint('List offerings', { allow: EVERY_ROLE, answers: listOf(OfferingView) })
  listOfferings(@TheCall() call: Call, @Query({ schema: OfferingsQuery }) query: OfferingsQuery) {
    return this.queries.execute(new ListOfferings(call, query));
  }

  @Get('offerings/:id')
  @Endpoint('Read an offering', { allow: EVERY_ROLE, answers: OfferingView })
  getOffering(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetOffering(call, id));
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
