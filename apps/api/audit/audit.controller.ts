import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BusController } from '../http/bus-controller.js';
import { AUDITORS, Endpoint } from '../http/endpoint.js';
import { listOf } from '../http/schemas.js';
import { ListEvents } from './audit.queries.js';
import { EventsQuery, EventView } from './audit.schemas.js';

@ApiTags('Audit')
@Controller('v1/audit')
export class AuditController extends BusController {
  @Get('events')
  @Endpoint('Read the log, or one stream of it', { allow: AUDITORS, answers: listOf(EventView) })
  listEvents(@Query({ schema: EventsQuery }) query: EventsQuery) {
    return this.queries.execute(new ListEvents(query));
  }
}
