import { Module } from '@nestjs/common';
import { AddCustomer } from './add-customer.js';
import { SearchCustomers } from './customer-search.query.js';
import { CustomersController } from './customers.controller.js';
import { EraseCustomer, GetCustomer, SaveCustomer } from './customers.handlers.js';
import { KeyDestroyer } from './key-destroyer.js';
import { SearchIndexer } from './search-indexer.js';

@Module({
  controllers: [CustomersController],
  providers: [
    AddCustomer,
    SaveCustomer,
    EraseCustomer,
    GetCustomer,
    SearchCustomers,
    SearchIndexer,
    KeyDestroyer,
  ],
})
export class CustomersModule {}
