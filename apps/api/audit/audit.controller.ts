import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { AUDITORS, BACK_OFFICE, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { GetHistory, ListClaims, ListEvents } from './audit.queries.js';
import { ClaimsQuery, ClaimsView, EventsQuery, LogPageQuery, ToldEvent } from './audit.schemas.js';
import { GetNames, Names, NamesQuery } from './names.query.js';

@ApiTags('Audit')
@Controller('v1')
export class AuditController extends BusController {
  @Get('audit/events')
  @Endpoint('Search the log. A filtered page may be short: go on until `next` is null', {
    allow: AUDITORS,
    answers: listOf(ToldEvent),
  })
  listEvents(@TheCall() call: Call, @Query({ schema: EventsQuery }) query: EventsQuery) {
    return this.queries.execute(new ListEvents(call, query));
  }

  @Get('bookings/:id/history')
  @Endpoint('All that touched a booking: who, when and why', {
    allow: BACK_OFFICE,
    answers: listOf(ToldEvent),
  })
  getBookingHistory(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: LogPageQuery }) page: LogPageQuery,
  ) {
    return this.queries.execute(new GetHistory(call, id, page));
  }

  @Get('resources/:id/claims')
  @Endpoint('The claims that fill a resource, or that filled it at an earlier instant', {
    allow: BACK_OFFICE,
    answers: ClaimsView,
  })
  listClaims(
    @TheCall() call: Call,
    @PathId() id: string,
    @Query({ schema: ClaimsQuery }) query: ClaimsQuery,
  ) {
    return this.queries.execute(new ListClaims(call, id, query));
  }

  @Get('names')
  @Endpoint('The names of resources and offerings, deleted and archived ones too', {
    allow: BACK_OFFICE,
    answers: Names,
  })
  getNames(@TheCall() call: Call, @Query({ schema: NamesQuery }) query: NamesQuery) {
    return this.queries.execute(new GetNames(call, query));
  }
}
