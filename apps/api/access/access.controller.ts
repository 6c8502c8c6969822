import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, AUDITORS, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PageQuery, PathId } from '../http/schemas.js';
import { SecretSeed } from '../http/secret-seed.js';
import { IssueKey, ListKeys, RevokeKey } from './access.handlers.js';
import { IssuedKey, KeyView, NewKey } from './access.schemas.js';

@ApiTags('API keys')
@Controller('v1/api-keys')
export class AccessController extends BusController {
  @Post()
  @Endpoint('Make an API key', { allow: ADMIN, status: 201, answers: IssuedKey })
  issueKey(@TheCall() call: Call, @Body({ schema: NewKey }) grant: NewKey, @SecretSeed() seed: string) {
    return this.commands.execute(new IssueKey(call, grant, seed));
  }

  @Get()
  @Endpoint('List API keys', { allow: AUDITORS, answers: listOf(KeyView) })
  listKeys(@TheCall() call: Call, @Query({ schema: PageQuery }) page: PageQuery) {
    return this.queries.execute(new ListKeys(call, page));
  }

  @Delete(':id')
  @Endpoint('Revoke an API key', { allow: ADMIN, answers: KeyView })
  revokeKey(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new RevokeKey(call, id));
  }
}
