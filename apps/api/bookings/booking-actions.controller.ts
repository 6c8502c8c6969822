import { Body, Controller, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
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
} from '#libs/domain/booking/actions.js';
import { editAddOns } from '#libs/domain/booking/add-ons.js';
import { moveBooking } from '#libs/domain/booking/move.js';
import { joinBooking, leaveBooking, openBooking } from '#libs/domain/booking/participants.js';
import type { z } from 'zod';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, SELLERS, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { PathId } from '../http/schemas.js';
import { BookingView } from './booking-view.js';
import { ChangeBooking } from './bookings.commands.js';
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
export class BookingActionsController extends BusController {
  @Post('confirm')
  @Endpoint('Confirm a hold', { allow: SELLERS, answers: BookingView })
  confirmBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Confirm }) body: z.output<typeof Confirm>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, confirmBooking, body));
  }

  @Post('extend')
  @Endpoint('Give a hold more time', { allow: SELLERS, answers: BookingView })
  extendBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Extend }) body: z.output<typeof Extend>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, extendBooking, body));
  }

  @Post('move')
  @Endpoint('Move a booking to another time', { allow: SELLERS, answers: BookingView })
  moveBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Move }) body: z.output<typeof Move>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, moveBooking, body, options));
  }

  @Post('cancel')
  @Endpoint('Cancel a booking, and refund what is due', { allow: SELLERS, answers: BookingView })
  cancelBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Cancel }) body: z.output<typeof Cancel>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, cancelBooking, body, options));
  }

  @Post('submit')
  @Endpoint('Ask the owner, where nothing is due up front', { allow: SELLERS, answers: BookingView })
  submitBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Submit }) body: z.output<typeof Submit>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, submitBooking, body));
  }

  @Post('decline')
  @Endpoint('Decline a request', { allow: STAFF, answers: BookingView })
  declineBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Decline }) body: z.output<typeof Decline>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, declineBooking, body));
  }

  @Post('start')
  @Endpoint('Mark that service has begun', { allow: STAFF, answers: BookingView })
  startBooking(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangeBooking(call, id, startBooking, {}));
  }

  @Post('complete')
  @Endpoint('Complete a booking', { allow: STAFF, answers: BookingView })
  completeBooking(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangeBooking(call, id, completeBooking, {}));
  }

  @Post('end-early')
  @Endpoint('End a booking now, and free the rest of its time', { allow: STAFF, answers: BookingView })
  endEarly(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: EndEarly }) body: z.output<typeof EndEarly>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, endEarly, body, options));
  }

  @Post('no-show')
  @Endpoint('Mark that the customer did not come', { allow: STAFF, answers: BookingView })
  markNoShow(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangeBooking(call, id, markNoShow, {}));
  }

  @Post('open')
  @Endpoint('Set or clear the fill target', { allow: SELLERS, answers: BookingView })
  openBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Open }) body: z.output<typeof Open>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, openBooking, body));
  }

  @Post('join')
  @Endpoint('Add a participant', { allow: SELLERS, answers: BookingView })
  joinBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Join }) body: z.output<typeof Join>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, joinBooking, body));
  }

  @Post('leave')
  @Endpoint('Mark that a participant has left', { allow: SELLERS, answers: BookingView })
  leaveBooking(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: Leave }) body: z.output<typeof Leave>,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, leaveBooking, body));
  }

  @Put('add-ons')
  @Endpoint('Edit the add-ons of a booking that has begun', { allow: STAFF, answers: BookingView })
  editAddOns(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: EditAddOns }) body: z.output<typeof EditAddOns>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.commands.execute(new ChangeBooking(call, id, editAddOns, body, options));
  }
}
