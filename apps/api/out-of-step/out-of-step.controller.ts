import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { BACK_OFFICE, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { ListOutOfStepBookings } from './out-of-step.handlers.js';
import { OutOfStepBookings, OutOfStepQuery } from './out-of-step.schemas.js';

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
}
