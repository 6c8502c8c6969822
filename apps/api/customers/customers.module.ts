import { Module } from '@nestjs/common';
import { AddCustomerHandler } from './add-customer.js';
import { CustomersController } from './customers.controller.js';
import { EraseCustomerHandler, GetCustomerHandler, SaveCustomerHandler } from './customers.handlers.js';
import { ExportCustomerHandler } from './export.queries.js';
import { SearchIndexer } from './search-indexer.js';

@Module({
  controllers: [CustomersController],
  providers: [
    AddCustomerHandler,
    SaveCustomerHandler,
    EraseCustomerHandler,
    GetCustomerHandler,
    ExportCustomerHandler,
    SearchIndexer,
  ],
})
export class CustomersModule {}
