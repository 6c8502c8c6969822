import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf } from '../../platform/http/schemas.js';
import { AddCustomer } from './add-customer.js';
import { CustomersQuery, SearchCustomers } from './customer-search.query.js';
import { EraseCustomer, GetCustomer, SaveCustomer } from './customers.handlers.js';
import { CustomerEdit, CustomerView, NewCustomer, PathCustomerId } from './customers.schemas.js';

@ApiTags('Customers')
@Controller('v1/customers')
export class CustomersController extends BusController {
  @Post()
  @Endpoint('Find the customer with this name and email, or else make one', {
    allow: 'bookings.manage',
    status: [200, 201],
    answers: CustomerView,
    etag: true,
  })
  addCustomer(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: NewCustomer }) details: NewCustomer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(AddCustomer, { request, details }), reply);
  }

  @Put(':id')
  @Endpoint("Create or replace a customer's details", {
    allow: 'customers.edit',
    status: [200, 201],
    answers: CustomerView,
    etag: true,
  })
  saveCustomer(
    @CurrentRequest() request: RequestContext,
    @PathCustomerId() id: string,
    @Body({ schema: CustomerEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(SaveCustomer, { request, id, edit: CustomerEdit.replaceWith(whole) }), reply);
  }

  @Patch(':id')
  @Endpoint("Change some of a customer's details", {
    allow: 'customers.edit',
    answers: CustomerView,
    etag: true,
  })
  patchCustomer(
    @CurrentRequest() request: RequestContext,
    @PathCustomerId() id: string,
    @Body({ schema: CustomerEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    // Null removes a field, and groups that are left out would be kept.
    const edit = CustomerEdit.mergeWith(patch.groups === null ? { ...patch, groups: [] } : patch);
    return this.put(this.send(SaveCustomer, { request, id, edit }), reply);
  }

  @Get()
  @Endpoint('List or search the customers who have details', {
    allow: 'bookings.read',
    answers: listOf(CustomerView),
  })
  searchCustomers(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: CustomersQuery }) query: CustomersQuery,
  ) {
    return this.send(SearchCustomers, { request, query });
  }

  @Get(':id')
  @Endpoint("Read a customer's details", { allow: 'bookings.read', answers: CustomerView, etag: true })
  getCustomer(
    @CurrentRequest() request: RequestContext,
    @PathCustomerId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.get(this.send(GetCustomer, { request, id }), reply);
  }

  @Delete(':id')
  @Endpoint('Erase a person, for good', { allow: 'customers.erase', status: 204 })
  eraseCustomer(@CurrentRequest() request: RequestContext, @PathCustomerId() id: string) {
    return this.send(EraseCustomer, { request, id });
  }
}
