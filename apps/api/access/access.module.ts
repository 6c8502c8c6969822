import { Module } from '@nestjs/common';
import { AccessController } from './access.controller.js';
import { IssueKeyHandler, ListKeysHandler, RevokeKeyHandler } from './access.handlers.js';
import { Keys } from './keys.js';

@Module({
  controllers: [AccessController],
  providers: [IssueKeyHandler, RevokeKeyHandler, ListKeysHandler, Keys],
  exports: [Keys],
})
export class AccessModule {}
