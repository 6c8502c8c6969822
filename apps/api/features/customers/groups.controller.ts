import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery } from '../../platform/http/schemas.js';
import { GroupView, ListGroups } from './groups.query.js';

@ApiTags('Customers')
@Controller('v1/customer-groups')
export class GroupsController extends BusController {
  @Get()
  @Endpoint('List the groups that customers are in', { allow: 'business.read', answers: listOf(GroupView) })
  listGroups(@CurrentRequest() request: RequestContext, @Query({ schema: PageQuery }) page: PageQuery) {
    return this.send(ListGroups, { request, page });
  }
}
