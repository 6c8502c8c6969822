import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/payments.module.js';
import { BookingLinksController } from './booking-links.controller.js';
import { GetDeliveryHandler, SetDeliveryHandler } from './delivery.handlers.js';
import { GuestLinks } from './guest-links.js';
import { GuestPageController } from './guest-page.controller.js';
import { GuestsController } from './guests.controller.js';
import { GetGuestBookingHandler } from './guests.queries.js';

@Module({
  imports: [PaymentsModule],
  controllers: [GuestsController, GuestPageController, BookingLinksController],
  providers: [GuestLinks, GetGuestBookingHandler, SetDeliveryHandler, GetDeliveryHandler],
  exports: [GuestLinks],
})
export class GuestsModule {}
