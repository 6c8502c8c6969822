import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { AsOfQuery, listOf, PathId } from '../../platform/http/schemas.js';
import { WithEtag } from './booking-etag.js';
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
  @Endpoint('Hold an offering until a deadline', {
    allow: 'bookings.sell',
    status: 201,
    answers: BookingView,
  })
  placeHold(@CurrentRequest() request: RequestContext, @Body({ schema: NewHold }) hold: NewHold) {
    return this.send(PlaceHold, { request, hold });
  }

  @Post('quotes')
  @Endpoint('Price a hold without placing it', { allow: 'bookings.sell', answers: QuoteView })
  quote(@CurrentRequest() request: RequestContext, @Body({ schema: NewQuote }) hold: NewQuote) {
    return this.send(GetQuote, { request, hold });
  }

  @Get('bookings')
  @Endpoint('List bookings, by start or newest first', {
    allow: 'bookings.read',
    answers: listOf(BookingView),
  })
  listBookings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: BookingsQuery }) query: BookingsQuery,
  ) {
    return this.send(ListBookings, { request, query });
  }

  @Get('bookings/counts')
  @Endpoint('Count bookings by stage', { allow: 'bookings.read', answers: StageCounts })
  countBookings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: CountsQuery }) query: BookingFilter,
  ) {
    return this.send(CountBookings, { request, query });
  }

  @Get('bookings/:id')
  @Endpoint('Read a booking', { allow: 'bookings.read', answers: BookingView, etag: true })
  @WithEtag()
  getBooking(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: AsOfQuery }) { asOf }: AsOfQuery,
  ) {
    return this.send(GetBooking, { request, id, asOf });
  }
}
