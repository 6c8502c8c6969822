import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/payments.module.js';
import { BookingActionsController } from './booking-actions.controller.js';
import { ChangeBookingHandler, PlaceHoldHandler } from './bookings.commands.js';
import { BookingsController } from './bookings.controller.js';
import { CountBookingsHandler, GetBookingHandler, ListBookingsHandler } from './bookings.queries.js';
import { GetQuoteHandler } from './quote.query.js';
import { Sweeper } from './sweeper.js';

@Module({
  imports: [PaymentsModule],
  controllers: [BookingsController, BookingActionsController],
  providers: [
    PlaceHoldHandler,
    GetQuoteHandler,
    ChangeBookingHandler,
    GetBookingHandler,
    ListBookingsHandler,
    CountBookingsHandler,
    Sweeper,
  ],
})
export class BookingsModule {}
