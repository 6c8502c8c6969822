import { Body, Controller, Get, Patch, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Settings } from '#libs/domain/settings.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import type { Fields } from '../http/editing.js';
import { ADMIN, Endpoint, EVERY_ROLE } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { ChangeSettings, GetSettings } from './settings.handlers.js';
import { SettingsEdit, SettingsView } from './settings.schemas.js';

@ApiTags('Settings')
@Controller('v1/settings')
export class SettingsController extends BusController {
  @Put()
  @Endpoint('Replace the business settings', { allow: ADMIN, answers: Settings, etag: true })
  changeSettings(
    @TheCall() call: Call,
    @Body({ schema: SettingsEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new ChangeSettings(call, SettingsEdit.replaceWith(whole)), reply);
  }

  @Patch()
  @Endpoint('Change some of the business settings', { allow: ADMIN, answers: Settings, etag: true })
  patchSettings(
    @TheCall() call: Call,
    @Body({ schema: SettingsEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new ChangeSettings(call, SettingsEdit.mergeWith(patch)), reply);
  }

  @Get()
  @Endpoint('Read the business settings', { allow: EVERY_ROLE, answers: SettingsView, etag: true })
  getSettings(@TheCall() call: Call, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(new GetSettings(call), reply);
  }
}
