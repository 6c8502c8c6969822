import { Module } from '@nestjs/common';
import { CheckoutModule } from '../checkout/index.js';
import { MailModule } from '../mail/index.js';
import { PaymentsModule } from '../payments/index.js';
import { TicketsModule } from '../tickets/index.js';
import { BookingLinksController } from './booking-links.controller.js';
import { GetDelivery, SetDelivery } from './delivery.handlers.js';
import { FindGuestNights, FindGuestSlots } from './free-times.queries.js';
import { GuestChangesController } from './guest-changes.controller.js';
import { GuestPageController } from './guest-page.controller.js';
import { GuestPaymentsController } from './guest-payments.controller.js';
import { GuestTicketsController } from './guest-tickets.controller.js';
import { AbandonGuestPayment, AskGuestToPay, CheckGuestPayment } from './guests.commands.js';
import { GuestsController } from './guests.controller.js';
import {
  GetGuestAnswers,
  GetGuestBooking,
  GetGuestCalendar,
  GetGuestEntry,
  GuestReader,
  PreviewForGuest,
} from './guests.queries.js';

@Module({
  imports: [CheckoutModule, MailModule, PaymentsModule, TicketsModule],
  controllers: [
    GuestsController,
    GuestChangesController,
    GuestPaymentsController,
    GuestTicketsController,
    GuestPageController,
    BookingLinksController,
  ],
  providers: [
    GuestReader,
    GetGuestBooking,
    GetGuestAnswers,
    GetGuestCalendar,
    GetGuestEntry,
    PreviewForGuest,
    FindGuestSlots,
    FindGuestNights,
    AskGuestToPay,
    CheckGuestPayment,
    AbandonGuestPayment,
    SetDelivery,
    GetDelivery,
  ],
})
export class GuestsModule {}
