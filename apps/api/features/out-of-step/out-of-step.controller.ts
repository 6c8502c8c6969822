import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery, PathId } from '../../platform/http/schemas.js';
import {
  KeepBookings,
  ListOutOfStepBookings,
  ListOutOfStepOfferings,
  SettleSlots,
} from './out-of-step.handlers.js';
import {
  BookingsToKeep,
  OutOfStepBookings,
  OutOfStepOffering,
  OutOfStepQuery,
  SettledOffering,
} from './out-of-step.schemas.js';

@ApiTags('Out of step')
@Controller('v1/out-of-step')
export class OutOfStepController extends BusController {
  @Get('bookings')
  @Endpoint('List the bookings, not yet over, that no longer fit the catalogue', {
    allow: 'back-office.read',
    answers: OutOfStepBookings,
  })
  listOutOfStepBookings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: OutOfStepQuery }) query: OutOfStepQuery,
  ) {
    return this.send(ListOutOfStepBookings, { request, query });
  }

  @Post('bookings/keep')
  @Endpoint('Keep bookings as they are, and take them off the list', {
    allow: 'bookings.manage',
    answers: BookingsToKeep,
  })
  keepBookings(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: BookingsToKeep }) { bookingIds }: BookingsToKeep,
  ) {
    return this.send(KeepBookings, { request, bookingIds });
  }

  @Get('offerings')
  @Endpoint('List the offerings whose slots were saved under zone rules that have since changed', {
    allow: 'back-office.read',
    answers: listOf(OutOfStepOffering),
  })
  listOutOfStepOfferings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PageQuery }) page: PageQuery,
  ) {
    return this.send(ListOutOfStepOfferings, { request, page });
  }

  @Post('offerings/:id/update-slots')
  @Endpoint('Put slots back at the times on the clock that were meant', {
    allow: 'catalogue.edit',
    answers: SettledOffering,
  })
  updateSlots(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(SettleSlots, { request, id, how: 'update' });
  }

  @Post('offerings/:id/keep-slots')
  @Endpoint('Keep slots at their instants, and take the offering off the list', {
    allow: 'catalogue.edit',
    answers: SettledOffering,
  })
  keepSlots(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(SettleSlots, { request, id, how: 'keep' });
  }
}
