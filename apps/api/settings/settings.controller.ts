import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Settings } from '#libs/domain/settings.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, Endpoint, EVERY_ROLE } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { ChangeSettings, GetSettings } from './settings.handlers.js';

@ApiTags('Settings')
@Controller('v1/settings')
export class SettingsController extends BusController {
  @Put()
  @Endpoint('Replace the business settings', { allow: ADMIN, answers: Settings })
  changeSettings(@TheCall() call: Call, @Body({ schema: Settings }) settings: Settings) {
    return this.commands.execute(new ChangeSettings(call, settings));
  }

  @Get()
  @Endpoint('Read the business settings', { allow: EVERY_ROLE, answers: Settings })
  getSettings() {
    return this.queries.execute(new GetSettings());
  }
}
