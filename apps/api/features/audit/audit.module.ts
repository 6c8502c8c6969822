import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller.js';
import { GetHistory, ListClaims, ListEvents } from './audit.queries.js';
import { GetNames } from './names.query.js';
import { Narrator } from './narrator.js';

@Module({
  controllers: [AuditController],
  providers: [Narrator, GetNames, ListEvents, GetHistory, ListClaims],
})
export class AuditModule {}
