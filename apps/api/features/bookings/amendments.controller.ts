import { Body, Controller, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { editBooking, reduceBooking, waiveBalance } from '#libs/domain/selling/amend.js';
import { undoStep } from '#libs/domain/selling/undo.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { Edit, Reduce, Waive } from './amendments.schemas.js';
import { TakesIfMatch } from './booking-etag.js';
import { BookingView } from './booking-view.js';
import { change, ChangeBooking } from './bookings.commands.js';
import { DryRun } from './bookings.schemas.js';

@ApiTags('Bookings')
@Controller('v1/bookings/:id')
@TakesIfMatch()
export class AmendmentsController extends BusController {
  @Post('reduce')
  @Endpoint('Cancel a part of a booking, and refund what is due', {
    allow: 'bookings.sell',
    answers: BookingView,
  })
  reduceBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Reduce }) body: z.output<typeof Reduce>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, reduceBooking, body), ...options });
  }

  @Post('edit')
  @Endpoint("Change a booking's quantity, guests, add-ons, note or customer", {
    allow: 'bookings.manage',
    answers: BookingView,
  })
  editBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Edit }) body: z.output<typeof Edit>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, editBooking, body), ...options });
  }

  @Post('undo')
  @Endpoint('Undo the last start, no-show or completion', { allow: 'bookings.manage', answers: BookingView })
  undoStep(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, undoStep, {}), ...options });
  }

  @Post('waive')
  @Endpoint('Waive what is still to pay, or a part of it', {
    allow: 'bookings.set-price',
    answers: BookingView,
  })
  waiveBalance(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Waive }) body: z.output<typeof Waive>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, waiveBalance, body), ...options });
  }
}
