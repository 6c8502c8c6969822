import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathCustomerId } from '../customers/index.js';
import { ExportCustomer, ExportQuery, PersonExport } from './customer-export.query.js';

@ApiTags('Customers')
@Controller('v1/customers')
export class CustomerExportController extends BusController {
  @Get(':id/export')
  @Endpoint('All that is held on a person, readable', {
    allow: 'customers.export',
    answers: PersonExport,
  })
  exportCustomer(
    @CurrentRequest() request: RequestContext,
    @PathCustomerId() id: string,
    @Query({ schema: ExportQuery }) page: ExportQuery,
  ) {
    return this.send(ExportCustomer, { request, id, page });
  }
}
