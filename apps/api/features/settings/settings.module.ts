import { Module } from '@nestjs/common';
import { PicturesModule } from '../pictures/index.js';
import { SettingsController } from './settings.controller.js';
import { ChangeSettings, GetSettings } from './settings.handlers.js';

@Module({
  imports: [PicturesModule],
  controllers: [SettingsController],
  providers: [ChangeSettings, GetSettings],
})
export class SettingsModule {}
