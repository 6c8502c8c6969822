import { Module } from '@nestjs/common';
import { CsvController } from './csv.controller.js';
import { ExportBookings, ExportPayments } from './csv.queries.js';
import { CustomerExportController } from './customer-export.controller.js';
import { ExportCustomer } from './customer-export.query.js';

@Module({
  controllers: [CsvController, CustomerExportController],
  providers: [ExportBookings, ExportPayments, ExportCustomer],
})
export class ExportsModule {}
