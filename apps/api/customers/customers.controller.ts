import { Body, Controller, Delete, Get, Param, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Role } from '#libs/domain/access/caller.js';
import { CustomerId } from '#libs/domain/values.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, EVERY_ROLE } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { PageQuery } from '../http/schemas.js';
import { EraseCustomer, GetCustomer, SaveCustomer } from './customers.handlers.js';
import { ExportCustomer, PersonExport } from './export.queries.js';
import { CustomerDetails, CustomerView } from './customers.schemas.js';

const SHOP: Role[] = ['admin', 'storefront'];

export const PathCustomerId = () => Param('id', { schema: CustomerId });

@ApiTags('Customers')
@Controller('v1/customers/:id')
export class CustomersController extends BusController {
  @Put()
  @Endpoint("Create or replace a customer's details", {
    allow: SHOP,
    status: [200, 201],
    answers: CustomerView,
  })
  saveCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Body({ schema: CustomerDetails }) details: CustomerDetails,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new SaveCustomer(call, id, details), reply);
  }

  @Get()
  @Endpoint("Read a customer's details", { allow: EVERY_ROLE, answers: CustomerView })
  getCustomer(@TheCall() call: Call, @PathCustomerId() id: string) {
    return this.queries.execute(new GetCustomer(call, id));
  }

  @Get('export')
  @Endpoint('All that is held on a person, readable. Pages go by bookings', {
    allow: [...SHOP, 'auditor'],
    answers: PersonExport,
  })
  exportCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Query({ schema: PageQuery }) page: PageQuery,
  ) {
    return this.queries.execute(new ExportCustomer(call, id, page));
  }

  @Delete()
  @Endpoint('Erase a person, for good', { allow: SHOP, status: 204 })
  eraseCustomer(@TheCall() call: Call, @PathCustomerId() id: string) {
    return this.commands.execute(new EraseCustomer(call, id));
  }
}
