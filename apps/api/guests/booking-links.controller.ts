import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { sendDelivery } from '#libs/domain/guest/delivery.js';
import { reissueGuestLink } from '#libs/domain/guest/guest-link.js';
import { BookingView } from '../bookings/booking-view.js';
import { ChangeBooking } from '../bookings/bookings.commands.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { BACK_OFFICE, Endpoint, SELLERS, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { PathId } from '../http/schemas.js';
import { GetDelivery, SetDelivery } from './delivery.handlers.js';
import { GuestLinks } from './guest-links.js';
import { DeliveryView, NewDelivery } from './guests.schemas.js';

@ApiTags('Guests')
@Controller('v1/bookings/:id')
export class BookingLinksController extends BusController {
  constructor(private readonly links: GuestLinks) {
    super();
  }

  @Post('guest-link/resend')
  @Endpoint('Mail a new guest link, and end the earlier ones', { allow: SELLERS, answers: BookingView })
  async resendGuestLink(@TheCall() call: Call, @PathId() id: string) {
    await this.links.requireSendable(call, id);
    return this.commands.execute(new ChangeBooking(call, id, reissueGuestLink, {}));
  }

  @Put('delivery')
  @Endpoint('Give a completed booking a delivery link', { allow: STAFF, answers: DeliveryView })
  setDelivery(
    @TheCall() call: Call,
    @PathId() id: string,
    @Body({ schema: NewDelivery }) delivery: NewDelivery,
  ) {
    return this.commands.execute(new SetDelivery(call, id, delivery));
  }

  @Get('delivery')
  @Endpoint("Read a booking's delivery link", { allow: BACK_OFFICE, answers: DeliveryView })
  getDelivery(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetDelivery(call, id));
  }

  @Post('delivery/send')
  @Endpoint('Send the delivery link, which closes the booking', { allow: STAFF, answers: BookingView })
  async sendDelivery(@TheCall() call: Call, @PathId() id: string) {
    await this.links.requireSendable(call, id);
    return this.commands.execute(new ChangeBooking(call, id, sendDelivery, {}));
  }
}
