import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { GetHistory, ListClaims, ListEvents } from './audit.queries.js';
import { ClaimsQuery, ClaimsView, EventsQuery, LogPageQuery, ToldEvent } from './audit.schemas.js';
import { GetNames, Names, NamesQuery } from './names.query.js';

@ApiTags('Audit')
@Controller('v1')
export class AuditController extends BusController {
  @Get('audit/events')
  @Endpoint('Search the log. A filtered page may be short: go on until `next` is null', {
    allow: 'business.read',
    answers: listOf(ToldEvent),
  })
  listEvents(@CurrentRequest() request: RequestContext, @Query({ schema: EventsQuery }) query: EventsQuery) {
    return this.send(ListEvents, { request, query });
  }

  @Get('bookings/:id/history')
  @Endpoint('All that touched a booking: who, when and why', {
    allow: 'back-office.read',
    answers: listOf(ToldEvent),
  })
  getBookingHistory(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: LogPageQuery }) page: LogPageQuery,
  ) {
    return this.send(GetHistory, { request, id, page });
  }

  @Get('resources/:id/claims')
  @Endpoint('The claims that fill a resource, or that filled it at an earlier instant', {
    allow: 'back-office.read',
    answers: ClaimsView,
  })
  listClaims(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: ClaimsQuery }) query: ClaimsQuery,
  ) {
    return this.send(ListClaims, { request, id, query });
  }

  @Get('names')
  @Endpoint('The names of resources and offerings, deleted and archived ones too', {
    allow: 'back-office.read',
    answers: Names,
  })
  getNames(@CurrentRequest() request: RequestContext, @Query({ schema: NamesQuery }) query: NamesQuery) {
    return this.send(GetNames, { request, query });
  }
}
