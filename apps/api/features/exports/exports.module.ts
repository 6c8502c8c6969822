import { Module } from '@nestjs/common';
import { MailModule } from '../mail/index.js';
import { CsvController } from './csv.controller.js';
import { ExportBookingLines, ExportBookings, ExportPayments, ExportPromoCodes } from './csv.queries.js';
import { CustomerExportController } from './customer-export.controller.js';
import { ExportCustomer } from './customer-export.query.js';

@Module({
  imports: [MailModule],
  controllers: [CsvController, CustomerExportController],
  providers: [ExportPromoCodes, ExportBookings, ExportBookingLines, ExportPayments, ExportCustomer],
})
export class ExportsModule {}
