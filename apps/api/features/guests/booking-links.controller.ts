import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { sendDelivery } from '#libs/domain/guest/delivery.js';
import { reissueGuestLink } from '#libs/domain/guest/guest-link.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { BookingView, change, ChangeBooking, TakesIfMatch } from '../bookings/index.js';
import { GuestLinks } from '../mail/index.js';
import { GetDelivery, SetDelivery } from './delivery.handlers.js';
import { DeliveryView, NewDelivery } from './guests.schemas.js';

@ApiTags('Guests')
@Controller('v1/bookings/:id')
export class BookingLinksController extends BusController {
  constructor(private readonly links: GuestLinks) {
    super();
  }

  @Post('guest-link/resend')
  @Endpoint('Mail a new guest link, and end the earlier ones', {
    allow: 'bookings.sell',
    answers: BookingView,
  })
  @TakesIfMatch()
  async resendGuestLink(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    await this.links.requireSendable(request, id);
    return this.send(ChangeBooking, { request, ...change(id, reissueGuestLink, {}) });
  }

  @Put('delivery')
  @Endpoint('Give a completed booking a delivery link', { allow: 'bookings.manage', answers: DeliveryView })
  setDelivery(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: NewDelivery }) delivery: NewDelivery,
  ) {
    return this.send(SetDelivery, { request, id, delivery });
  }

  @Get('delivery')
  @Endpoint("Read a booking's delivery link", { allow: 'back-office.read', answers: DeliveryView })
  getDelivery(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetDelivery, { request, id });
  }

  @Post('delivery/send')
  @Endpoint('Send the delivery link, which closes the booking', {
    allow: 'bookings.manage',
    answers: BookingView,
  })
  @TakesIfMatch()
  async sendDelivery(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    await this.links.requireSendable(request, id);
    return this.send(ChangeBooking, { request, ...change(id, sendDelivery, {}) });
  }
}
