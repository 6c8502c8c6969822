import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller.js';
import { ChangeSettings, GetSettings } from './settings.handlers.js';

@Module({ controllers: [SettingsController], providers: [ChangeSettings, GetSettings] })
export class SettingsModule {}
