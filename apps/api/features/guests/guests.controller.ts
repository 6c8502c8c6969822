import { Body, Controller, Get, Inject, Post, UseGuards } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { cancelAsGuest } from '#libs/domain/guest/guest-changes.js';
import { Refusal } from '#libs/domain/refusal.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { change, ChangeBooking } from '../bookings/index.js';
import { PayBalance } from '../checkout/index.js';
import { PaymentAsk } from '../payments/index.js';
import { type Guest, GuestGate, TheGuest } from './guest-gate.js';
import { GuestPayments } from './guest-payments.js';
import { GetGuestBooking } from './guests.queries.js';
import { GuestBooking, GuestCancel, GuestCheckout, GuestDelivery, GuestPayment } from './guests.schemas.js';

@ApiTags('Guests')
@ApiParam({ name: 'token', type: String, description: 'The last part of a guest link.' })
@UseGuards(GuestGate)
@Controller('v1/guest/:token')
export class GuestsController extends BusController {
  @Inject(GuestPayments) private readonly payments!: GuestPayments;

  @Get()
  @Endpoint('Read the booking behind a guest link', { allow: 'anyone', answers: GuestBooking })
  async getGuestBooking(@TheGuest() { bookingId }: Guest) {
    return (await this.send(GetGuestBooking, { id: bookingId })).view;
  }

  @Get('delivery')
  @Endpoint('Read its delivery link, while that works', { allow: 'anyone', answers: GuestDelivery })
  async getGuestDelivery(@TheGuest() guest: Guest) {
    const { delivery } = await this.getGuestBooking(guest);
    if (!delivery?.url) throw new Refusal('not_found', 'No delivery link has been sent, or it has expired.');
    return delivery;
  }

  @Post('pay-balance')
  @Endpoint('Get a PaymentIntent for its balance', { allow: 'anyone', answers: PaymentAsk })
  payBalanceAsGuest(
    @TheGuest() { request, bookingId }: Guest,
    @Body({ schema: GuestPayment }) body: GuestPayment,
  ) {
    return this.send(PayBalance, { request, id: bookingId, expectedAmount: body.expectedAmount });
  }

  @Post('checkout')
  @Endpoint('Accept a waitlist offer, and get a PaymentIntent if it costs something', {
    allow: 'anyone',
    answers: PaymentAsk,
  })
  checkOutAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestCheckout }) body: GuestCheckout) {
    return this.payments.checkOut(guest, body);
  }

  @Post('cancel')
  @Endpoint('Cancel it, with a refund by its policy', { allow: 'anyone', answers: GuestBooking })
  async cancelAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestCancel }) body: GuestCancel) {
    await this.send(ChangeBooking, {
      request: guest.request,
      ...change(guest.bookingId, cancelAsGuest, body),
    });
    return (await this.send(GetGuestBooking, { id: guest.bookingId, afterChange: true })).view;
  }
}
