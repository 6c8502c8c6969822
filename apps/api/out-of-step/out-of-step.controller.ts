import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { BACK_OFFICE, Endpoint, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PageQuery, PathId } from '../http/schemas.js';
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
    allow: BACK_OFFICE,
    answers: OutOfStepBookings,
  })
  listOutOfStepBookings(@TheCall() call: Call, @Query({ schema: OutOfStepQuery }) query: OutOfStepQuery) {
    return this.queries.execute(new ListOutOfStepBookings(call, query));
  }

  @Post('bookings/keep')
  @Endpoint('Keep bookings as they are, and take them off the list', {
    allow: STAFF,
    answers: BookingsToKeep,
  })
  keepBookings(@TheCall() call: Call, @Body({ schema: BookingsToKeep }) { bookingIds }: BookingsToKeep) {
    return this.commands.execute(new KeepBookings(call, bookingIds));
  }

  @Get('offerings')
  @Endpoint('List the offerings whose slots were saved under zone rules that have since changed', {
    allow: BACK_OFFICE,
    answers: listOf(OutOfStepOffering),
  })
  listOutOfStepOfferings(@TheCall() call: Call, @Query({ schema: PageQuery }) page: PageQuery) {
    return this.queries.execute(new ListOutOfStepOfferings(call, page));
  }

  @Post('offerings/:id/update-slots')
  @Endpoint('Put slots back at the times on the clock that were meant', {
    allow: STAFF,
    answers: SettledOffering,
  })
  updateSlots(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new SettleSlots(call, id, 'update'));
  }

  @Post('offerings/:id/keep-slots')
  @Endpoint('Keep slots at their instants, and take the offering off the list', {
    allow: STAFF,
    answers: SettledOffering,
  })
  keepSlots(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new SettleSlots(call, id, 'keep'));
  }
}
