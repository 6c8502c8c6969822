import { Global, Module } from '@nestjs/common';
import { AuditController } from './audit.controller.js';
import { GetHistoryHandler, ListClaimsHandler, ListEventsHandler } from './audit.queries.js';
import { CsvController } from './csv.controller.js';
import { ExportBookingsHandler, ExportPaymentsHandler } from './csv.queries.js';
import { GetNamesHandler } from './names.query.js';
import { Narrator } from './narrator.js';
import { TimeTravel } from './time-travel.js';

/** Global, because any feature's query may take an `asOf`. */
@Global()
@Module({
  controllers: [AuditController, CsvController],
  providers: [
    TimeTravel,
    Narrator,
    GetNamesHandler,
    ListEventsHandler,
    GetHistoryHandler,
    ListClaimsHandler,
    ExportBookingsHandler,
    ExportPaymentsHandler,
  ],
  exports: [TimeTravel],
})
export class AuditModule {}
