import { Module } from '@nestjs/common';
import { ApiKeysController } from './api-keys.controller.js';
import { IssueKey, ListKeys, RevokeKey } from './api-keys.handlers.js';
import { RolesController } from './roles.controller.js';

@Module({
  controllers: [ApiKeysController, RolesController],
  providers: [IssueKey, RevokeKey, ListKeys],
})
export class ApiKeysModule {}
