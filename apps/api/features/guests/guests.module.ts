import { Module } from '@nestjs/common';
import { MailModule } from '../mail/index.js';
import { PaymentsModule } from '../payments/index.js';
import { TicketsModule } from '../tickets/index.js';
import { BookingLinksController } from './booking-links.controller.js';
import { GetDelivery, SetDelivery } from './delivery.handlers.js';
import { GuestPageController } from './guest-page.controller.js';
import { GuestPayments } from './guest-payments.js';
import { GuestTicketsController } from './guest-tickets.controller.js';
import { GuestsController } from './guests.controller.js';
import { GetGuestBooking } from './guests.queries.js';

@Module({
  imports: [MailModule, PaymentsModule, TicketsModule],
  controllers: [GuestsController, GuestPageController, BookingLinksController, GuestTicketsController],
  providers: [GuestPayments, GetGuestBooking, SetDelivery, GetDelivery],
})
export class GuestsModule {}
