import { Body, Controller, Get, Patch, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Settings } from '#libs/domain/settings/settings.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { ChangeSettings, GetSettings } from './settings.handlers.js';
import { SettingsEdit, SettingsView } from './settings.schemas.js';

@ApiTags('Settings')
@Controller('v1/settings')
export class SettingsController extends BusController {
  @Put()
  @Endpoint('Replace the business settings', { allow: 'business.manage', answers: Settings, etag: true })
  changeSettings(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: SettingsEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(ChangeSettings, { request, edit: SettingsEdit.replaceWith(whole) }), reply);
  }

  @Patch()
  @Endpoint('Change some of the business settings', {
    allow: 'business.manage',
    answers: Settings,
    etag: true,
  })
  patchSettings(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: SettingsEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(ChangeSettings, { request, edit: SettingsEdit.mergeWith(patch) }), reply);
  }

  @Get()
  @Endpoint('Read the business settings', { allow: 'catalogue.read', answers: SettingsView, etag: true })
  getSettings(@CurrentRequest() request: RequestContext, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(this.send(GetSettings, { request }), reply);
  }
}
