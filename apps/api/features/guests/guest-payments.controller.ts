import { Body, Post } from '@nestjs/common';
import { askForBalance } from '#libs/domain/collecting/checkout.js';
import { checkOutAsGuest } from '#libs/domain/guest/guest-payment.js';
import { explainingRefusal } from '#libs/domain/selling/explain-refusal.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PaymentAsk } from '../payments/index.js';
import { type Guest, GuestRoutes, TheGuest } from './guest-gate.js';
import { TimesAnHour } from './guest-rate-limit.js';
import { GuestBooking } from './guest-views.js';
import { AbandonGuestPayment, AskGuestToPay, CheckGuestPayment } from './guests.commands.js';
import { GetGuestBooking } from './guests.queries.js';
import {
  GuestCheckout,
  GuestPayment,
  GuestPaymentState,
  GuestTestCard,
  NamedPayment,
} from './guests.schemas.js';

@GuestRoutes()
export class GuestPaymentsController extends BusController {
  @Post('pay-balance')
  @TimesAnHour(120)
  @Endpoint('Get a PaymentIntent for its balance', { allow: 'anyone', answers: PaymentAsk })
  payBalanceAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestPayment }) body: GuestPayment) {
    const { request, bookingId: id } = guest;
    return this.send(AskGuestToPay, {
      ...guest,
      replaces: 'booking',
      decide: (context, tools) =>
        explainingRefusal(context, request.caller, id, () =>
          askForBalance(context, request.caller, id, { ...body, ...tools }),
        ),
    });
  }

  @Post('checkout')
  @TimesAnHour(120)
  @Endpoint('Accept a waitlist offer, and get a PaymentIntent if it costs something', {
    allow: 'anyone',
    answers: PaymentAsk,
  })
  checkOutAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestCheckout }) body: GuestCheckout) {
    return this.send(AskGuestToPay, {
      ...guest,
      hasAnswers: body.answers !== undefined,
      decide: (context, tools) => checkOutAsGuest(context, guest.bookingId, { ...body, ...tools }),
    });
  }

  @Post('payment/check')
  @TimesAnHour(120)
  @Endpoint('Ask Stripe how one of its payments stands', { allow: 'anyone', answers: GuestPaymentState })
  checkGuestPayment(@TheGuest() guest: Guest, @Body({ schema: NamedPayment }) body: NamedPayment) {
    return this.send(CheckGuestPayment, { ...guest, ...body });
  }

  @Post('payment/test-card')
  @TimesAnHour(120)
  @Endpoint('In a sandbox, try a test card on one of its payments', {
    allow: 'anyone',
    answers: GuestPaymentState,
  })
  tryTestCardAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestTestCard }) body: GuestTestCard) {
    return this.send(CheckGuestPayment, { ...guest, ...body });
  }

  @Post('payment/abandon')
  @TimesAnHour(30)
  @Endpoint('Withdraw a payment, and give up the move or the renewal that waits for it', {
    allow: 'anyone',
    answers: GuestBooking,
  })
  async abandonGuestPayment(@TheGuest() guest: Guest, @Body({ schema: NamedPayment }) body: NamedPayment) {
    await this.send(AbandonGuestPayment, { ...guest, ...body });
    return this.send(GetGuestBooking, { id: guest.bookingId, afterChange: true });
  }
}
