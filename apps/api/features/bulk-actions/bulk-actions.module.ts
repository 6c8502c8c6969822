import { Module } from '@nestjs/common';
import { ChangeBulkAction, RequestBulkAction } from './bulk-actions.commands.js';
import { BulkActionsController } from './bulk-actions.controller.js';
import { GetBulkAction, ListBulkActions, PreviewBulkAction } from './bulk-actions.queries.js';
import { BulkWorker } from './bulk-worker.js';
import { Previewer } from './previewer.js';

@Module({
  controllers: [BulkActionsController],
  providers: [
    RequestBulkAction,
    ChangeBulkAction,
    PreviewBulkAction,
    GetBulkAction,
    ListBulkActions,
    Previewer,
    BulkWorker,
  ],
})
export class BulkActionsModule {}
