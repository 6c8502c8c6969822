import { Body, Controller, Delete, Get, Header, Post, Query } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { replaceTickets } from '#libs/domain/selling/replace-tickets.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { BookingView, change, ChangeBooking, TakesIfMatch } from '../bookings/index.js';
import { CheckIn, UndoCheckIn } from './check-ins.commands.js';
import { CountCheckIns, GetDoorList } from './door.queries.js';
import { GetTicketsPdf, ListTickets } from './tickets.queries.js';
import {
  CheckInView,
  DoorCounts,
  DoorList,
  DoorListQuery,
  DoorQuery,
  NewCheckIn,
  TicketList,
  TicketsQuery,
  UndoQuery,
} from './tickets.schemas.js';

@ApiTags('Tickets')
@Controller('v1')
export class TicketsController extends BusController {
  @Get('bookings/:id/tickets')
  @Header('cache-control', 'no-store')
  @Endpoint("A booking's tickets, once it is confirmed", { allow: 'bookings.read', answers: TicketList })
  listTickets(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: TicketsQuery }) page: TicketsQuery,
  ) {
    return this.send(ListTickets, { request, id, page });
  }

  @Get('bookings/:id/tickets.pdf')
  @Header('cache-control', 'no-store')
  @ApiProduces('application/pdf')
  @Endpoint("A booking's tickets as a PDF, with a page for each", { allow: 'bookings.sell' })
  getTicketsPdf(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetTicketsPdf, { request, id });
  }

  @Post('bookings/:id/tickets/replace')
  @Endpoint("End a booking's codes and guest links, and mail new ones", {
    allow: 'bookings.sell',
    answers: BookingView,
  })
  @TakesIfMatch()
  replaceTickets(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBooking, { request, ...change(id, replaceTickets, {}) });
  }

  @Post('check-ins')
  @Endpoint("Let a ticket's holder in", { allow: 'tickets.check-in', status: 201, answers: CheckInView })
  checkIn(@CurrentRequest() request: RequestContext, @Body({ schema: NewCheckIn }) scan: NewCheckIn) {
    return this.send(CheckIn, { request, scan });
  }

  @Delete('check-ins/:id')
  @Endpoint('Undo the check-in of the ticket with this id', {
    allow: 'tickets.check-in',
    answers: CheckInView,
  })
  undoCheckIn(
    @CurrentRequest() request: RequestContext,
    @PathId() ticketId: string,
    @Query({ schema: UndoQuery }) { scanId }: UndoQuery,
  ) {
    return this.send(UndoCheckIn, { request, ticketId, scanId });
  }

  @Get('check-ins/counts')
  @Endpoint('How many are in, for each offering and time that is running or starts within 24 hours', {
    allow: 'tickets.check-in',
    answers: DoorCounts,
  })
  countCheckIns(@CurrentRequest() request: RequestContext, @Query({ schema: DoorQuery }) query: DoorQuery) {
    return this.send(CountCheckIns, { request, ...query });
  }

  @Get('door-list')
  @Endpoint('The bookings with tickets for now or the next 24 hours, without their codes', {
    allow: 'tickets.check-in',
    answers: DoorList,
  })
  getDoorList(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: DoorListQuery }) query: DoorListQuery,
  ) {
    return this.send(GetDoorList, { request, query });
  }
}
