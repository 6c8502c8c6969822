import { Module } from '@nestjs/common';
import { CustomersController } from './customers.controller.js';
import { EraseCustomerHandler, GetCustomerHandler, SaveCustomerHandler } from './customers.handlers.js';

@Module({
  controllers: [CustomersController],
  providers: [SaveCustomerHandler, EraseCustomerHandler, GetCustomerHandler],
})
export class CustomersModule {}
