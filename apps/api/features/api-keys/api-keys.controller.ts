import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery, PathId } from '../../platform/http/schemas.js';
import { type Seeded, SeededRequest } from '../../platform/http/seeded-request.js';
import { IssueKey, ListKeys, RevokeKey } from './api-keys.handlers.js';
import { IssuedKey, KeyView, NewKey } from './api-keys.schemas.js';

@ApiTags('API keys')
@Controller('v1/api-keys')
export class ApiKeysController extends BusController {
  @Post()
  @Endpoint('Make an API key', { allow: 'business.manage', status: 201, answers: IssuedKey })
  issueKey(@SeededRequest() { request, seed }: Seeded, @Body({ schema: NewKey }) grant: NewKey) {
    return this.send(IssueKey, { request, grant, seed });
  }

  @Get()
  @Endpoint('List API keys', { allow: 'business.read', answers: listOf(KeyView) })
  listKeys(@CurrentRequest() request: RequestContext, @Query({ schema: PageQuery }) page: PageQuery) {
    return this.send(ListKeys, { request, page });
  }

  @Delete(':id')
  @Endpoint('Revoke an API key', { allow: 'business.manage', answers: KeyView })
  revokeKey(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(RevokeKey, { request, id });
  }
}
