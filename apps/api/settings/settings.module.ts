import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller.js';
import { ChangeSettingsHandler, GetSettingsHandler } from './settings.handlers.js';

@Module({ controllers: [SettingsController], providers: [ChangeSettingsHandler, GetSettingsHandler] })
export class SettingsModule {}
