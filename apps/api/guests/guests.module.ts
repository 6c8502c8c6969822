import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { Addresses } from '../mail/addresses.js';
import { PaymentsModule } from '../payments/payments.module.js';
import { BookingLinksController } from './booking-links.controller.js';
import { GetDeliveryHandler, SetDeliveryHandler } from './delivery.handlers.js';
import { GuestPayments } from './guest-payments.js';
import { GuestLinks } from './guest-links.js';
import { GuestPageController } from './guest-page.controller.js';
import { GuestsController } from './guests.controller.js';
import { GetGuestBookingHandler } from './guests.queries.js';

@Module({
  imports: [AccessModule, PaymentsModule],
  controllers: [GuestsController, GuestPageController, BookingLinksController],
  providers: [
    Addresses,
    GuestLinks,
    GuestPayments,
    GetGuestBookingHandler,
    SetDeliveryHandler,
    GetDeliveryHandler,
  ],
  exports: [Addresses, GuestLinks],
})
export class GuestsModule {}
