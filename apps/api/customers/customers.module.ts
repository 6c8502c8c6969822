import { Module } from '@nestjs/common';
import { CustomersController } from './customers.controller.js';
import { EraseCustomerHandler, GetCustomerHandler, SaveCustomerHandler } from './customers.handlers.js';
import { ExportCustomerHandler } from './export.queries.js';

@Module({
  controllers: [CustomersController],
  providers: [SaveCustomerHandler, EraseCustomerHandler, GetCustomerHandler, ExportCustomerHandler],
})
export class CustomersModule {}
