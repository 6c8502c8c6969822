import { Module } from '@nestjs/common';
import { AddCustomer } from './add-customer.js';
import { SearchCustomers } from './customer-search.query.js';
import { CustomersController } from './customers.controller.js';
import { EraseCustomer, GetCustomer, SaveCustomer } from './customers.handlers.js';
import { GroupsController } from './groups.controller.js';
import { ListGroups } from './groups.query.js';
import { KeyDestroyer } from './key-destroyer.js';
import { SearchIndexer } from './search-indexer.js';

@Module({
  controllers: [CustomersController, GroupsController],
  providers: [
    AddCustomer,
    SaveCustomer,
    EraseCustomer,
    GetCustomer,
    SearchCustomers,
    ListGroups,
    SearchIndexer,
    KeyDestroyer,
  ],
})
export class CustomersModule {}
