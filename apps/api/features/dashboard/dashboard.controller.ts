import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { GetOverview, Overview, OverviewQuery } from './overview.query.js';
import { GetStatus, Status } from './status.query.js';

@Controller('v1')
export class DashboardController extends BusController {
  @Get('overview')
  @ApiTags('Bookings')
  @Endpoint('Holds, occupancy and revenue, by day', { allow: 'back-office.read', answers: Overview })
  getOverview(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: OverviewQuery }) query: OverviewQuery,
  ) {
    return this.send(GetOverview, { request, query });
  }

  @Get('status')
  @ApiTags('Health')
  @Endpoint('How far behind the read models and jobs are', { allow: 'business.read', answers: Status })
  getStatus() {
    return this.send(GetStatus, {});
  }
}
