import { Module } from '@nestjs/common';
import { ApiKeysController } from './api-keys.controller.js';
import { IssueKey, ListKeys, RevokeKey } from './api-keys.handlers.js';

@Module({
  controllers: [ApiKeysController],
  providers: [IssueKey, RevokeKey, ListKeys],
})
export class ApiKeysModule {}
