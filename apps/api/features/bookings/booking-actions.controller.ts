import { Body, Controller, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import {
  cancelBooking,
  completeBooking,
  confirmBooking,
  declineBooking,
  endEarly,
  extendBooking,
  markNoShow,
  startBooking,
  submitBooking,
} from '#libs/domain/selling/actions.js';
import { editAddOns } from '#libs/domain/selling/add-ons.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { joinBooking, leaveBooking, setFillTarget } from '#libs/domain/selling/participants.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { Approve } from './approve.command.js';
import { TakesIfMatch } from './booking-etag.js';
import { BookingView } from './booking-view.js';
import { change, ChangeBooking } from './bookings.commands.js';
import {
  Cancel,
  Confirm,
  Decline,
  DryRun,
  EditAddOns,
  EndEarly,
  Extend,
  Join,
  Leave,
  Move,
  Open,
  Submit,
} from './bookings.schemas.js';

@ApiTags('Bookings')
@Controller('v1/bookings/:id')
@TakesIfMatch()
export class BookingActionsController extends BusController {
  @Post('confirm')
  @Endpoint('Confirm a hold', { allow: 'bookings.sell', answers: BookingView })
  confirmBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Confirm }) body: z.output<typeof Confirm>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, confirmBooking, body) });
  }

  @Post('extend')
  @Endpoint('Give a hold more time', { allow: 'bookings.sell', answers: BookingView })
  extendBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Extend }) body: z.output<typeof Extend>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, extendBooking, body) });
  }

  @Post('move')
  @Endpoint('Move a booking to another time', { allow: 'bookings.sell', answers: BookingView })
  moveBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Move }) body: z.output<typeof Move>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, moveBooking, body), ...options });
  }

  @Post('cancel')
  @Endpoint('Cancel a booking, and refund what is due', { allow: 'bookings.sell', answers: BookingView })
  cancelBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Cancel }) body: z.output<typeof Cancel>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, cancelBooking, body), ...options });
  }

  @Post('submit')
  @Endpoint('Ask the owner, where nothing is due up front', { allow: 'bookings.sell', answers: BookingView })
  submitBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Submit }) body: z.output<typeof Submit>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, submitBooking, body) });
  }

  @Post('approve')
  @Endpoint('Approve a request, and capture its payment', { allow: 'bookings.manage', answers: BookingView })
  approveBooking(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(Approve, { request, id });
  }

  @Post('decline')
  @Endpoint('Decline a request', { allow: 'bookings.manage', answers: BookingView })
  declineBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Decline }) body: z.output<typeof Decline>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, declineBooking, body) });
  }

  @Post('start')
  @Endpoint('Mark that service has begun', { allow: 'bookings.manage', answers: BookingView })
  startBooking(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBooking, { request, ...change(id, startBooking, {}) });
  }

  @Post('complete')
  @Endpoint('Complete a booking', { allow: 'bookings.manage', answers: BookingView })
  completeBooking(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBooking, { request, ...change(id, completeBooking, {}) });
  }

  @Post('end-early')
  @Endpoint('End a booking now, and free the rest of its time', {
    allow: 'bookings.manage',
    answers: BookingView,
  })
  endEarly(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: EndEarly }) body: z.output<typeof EndEarly>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, endEarly, body), ...options });
  }

  @Post('no-show')
  @Endpoint('Mark that the customer did not come', { allow: 'bookings.manage', answers: BookingView })
  markNoShow(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBooking, { request, ...change(id, markNoShow, {}) });
  }

  @Post('open')
  @Endpoint('Set or clear the fill target', { allow: 'bookings.sell', answers: BookingView })
  openBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Open }) body: z.output<typeof Open>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, setFillTarget, body) });
  }

  @Post('join')
  @Endpoint('Add a participant', { allow: 'bookings.sell', answers: BookingView })
  joinBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Join }) body: z.output<typeof Join>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, joinBooking, body) });
  }

  @Post('leave')
  @Endpoint('Mark that a participant has left', { allow: 'bookings.sell', answers: BookingView })
  leaveBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Leave }) body: z.output<typeof Leave>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, leaveBooking, body) });
  }

  @Put('add-ons')
  @Endpoint('Edit the add-ons of a booking that has begun', {
    allow: 'bookings.manage',
    answers: BookingView,
  })
  editAddOns(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: EditAddOns }) body: z.output<typeof EditAddOns>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, editAddOns, body), ...options });
  }
}
