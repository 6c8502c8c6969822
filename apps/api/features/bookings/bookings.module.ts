import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { PromoCodesModule } from '../promo-codes/index.js';
import { AmendmentsController } from './amendments.controller.js';
import { Approve } from './approve.command.js';
import { BookingActionsController } from './booking-actions.controller.js';
import { BookingDetailsController } from './booking-details.controller.js';
import { ChangeBooking, PlaceHold } from './bookings.commands.js';
import { BookingsController } from './bookings.controller.js';
import { CountBookings, GetBooking, ListBookings } from './bookings.queries.js';
import { GetQuote } from './quote.query.js';
import { Sweeper } from './sweeper.js';

@Module({
  imports: [PaymentsModule, PromoCodesModule],
  controllers: [BookingsController, BookingActionsController, BookingDetailsController, AmendmentsController],
  providers: [PlaceHold, GetQuote, ChangeBooking, Approve, GetBooking, ListBookings, CountBookings, Sweeper],
})
export class BookingsModule {}
