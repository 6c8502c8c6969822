import { Body, Controller, Delete, Get, Param, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Role } from '#libs/domain/access/caller.js';
import { CustomerId } from '#libs/domain/values.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import type { Fields } from '../http/editing.js';
import { Endpoint, EVERY_ROLE, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { AddCustomer } from './add-customer.js';
import { EraseCustomer, GetCustomer, SaveCustomer } from './customers.handlers.js';
import { ExportCustomer, ExportQuery, PersonExport } from './export.queries.js';
import { CustomerEdit, CustomerView, NewCustomer } from './customers.schemas.js';

const SHOP: Role[] = ['admin', 'storefront'];

export const PathCustomerId = () => Param('id', { schema: CustomerId });

@ApiTags('Customers')
@Controller('v1/customers')
export class CustomersController extends BusController {
  @Post()
  @Endpoint('Find the customer with this name and email, or else make one', {
    allow: STAFF,
    status: [200, 201],
    answers: CustomerView,
    etag: true,
  })
  addCustomer(
    @TheCall() call: Call,
    @Body({ schema: NewCustomer }) details: NewCustomer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new AddCustomer(call, details), reply);
  }

  @Put(':id')
  @Endpoint("Create or replace a customer's details", {
    allow: SHOP,
    status: [200, 201],
    answers: CustomerView,
    etag: true,
  })
  saveCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Body({ schema: CustomerEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new SaveCustomer(call, id, CustomerEdit.replaceWith(whole)), reply);
  }

  @Patch(':id')
  @Endpoint("Change some of a customer's details", { allow: SHOP, answers: CustomerView, etag: true })
  patchCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Body({ schema: CustomerEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new SaveCustomer(call, id, CustomerEdit.mergeWith(patch)), reply);
  }

  @Get(':id')
  @Endpoint("Read a customer's details", { allow: EVERY_ROLE, answers: CustomerView, etag: true })
  getCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.get(new GetCustomer(call, id), reply);
  }

  @Get(':id/export')
  @Endpoint('All that is held on a person, readable', {
    allow: [...SHOP, 'auditor'],
    answers: PersonExport,
  })
  exportCustomer(
    @TheCall() call: Call,
    @PathCustomerId() id: string,
    @Query({ schema: ExportQuery }) page: ExportQuery,
  ) {
    return this.queries.execute(new ExportCustomer(call, id, page));
  }

  @Delete(':id')
  @Endpoint('Erase a person, for good', { allow: SHOP, status: 204 })
  eraseCustomer(@TheCall() call: Call, @PathCustomerId() id: string) {
    return this.commands.execute(new EraseCustomer(call, id));
  }
}
