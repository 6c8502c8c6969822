import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller.js';
import { ListEventsHandler } from './audit.queries.js';

@Module({ controllers: [AuditController], providers: [ListEventsHandler] })
export class AuditModule {}
