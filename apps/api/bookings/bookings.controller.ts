import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AsOfQuery } from '../audit/audit.schemas.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, EVERY_ROLE, SELLERS } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { BookingView } from './booking-view.js';
import { PlaceHold } from './bookings.commands.js';
import { CountBookings, GetBooking, ListBookings } from './bookings.queries.js';
import {
  type BookingFilter,
  BookingsQuery,
  CountsQuery,
  NewHold,
  NewQuote,
  QuoteView,
  StageCounts,
} from './bookings.schemas.js';
import { GetQuote } from './quote.query.js';

@ApiTags('Bookings')
@Controller('v1')
export class BookingsController extends BusController {
  @Post('holds')
  @Endpoint('Hold an offering until a deadline', { allow: SELLERS, status: 201, answers: BookingView })
  placeHold(@TheCall() call: Call, @Body({ schema: NewHold }) hold: NewHold) {
    return this.commands.execute(new PlaceHold(call, hold));
  }

  @Post('quotes')
  @Endpoint('Price a hold without placing it', { allow: SELLERS, answers: QuoteView })
  quote(@TheCall() call: Call, @Body({ schema: NewQuote }) request: NewQuote) {
    return this.queries.execute(new GetQuote(call, request));
  }

  @Get('bookings')
  @Endpoint('List bookings, in order of start', { allow: EVERY_ROLE, answers: listOf(BookingView) })
  listBookings(@TheCall() call: Call, @Query({ schema: BookingsQuery }) query: BookingsQuery) {
    return this.queries.execute(new ListBookings(call, query));
  }

  @Get('bookings/counts')
  @Endpoint('Count bookings by stage', { allow: EVERY_ROLE, answers: StageCounts })
  countBookings(@TheCall() call: Call, @Query({ schema: CountsQuery }) query: BookingFilter) {
    return this.queries.execute(new CountBookings(call, query));
  }

  @Get('bookings/:id')
  @Endpoint('Read a booking', { allow: EVERY_ROLE, answers: BookingView })
  getBooking(@TheCall() call: Call, @PathId() id: string, @Query({ schema: AsOfQuery }) { asOf }: AsOfQuery) {
    return this.queries.execute(new GetBooking(call, id, asOf));
  }
}
