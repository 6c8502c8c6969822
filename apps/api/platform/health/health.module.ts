import { Module } from '@nestjs/common';
import { Admission } from './admission.js';
import { HealthController } from './health.controller.js';
import { Warnings } from './warnings.js';

@Module({ controllers: [HealthController], providers: [Admission, Warnings], exports: [Warnings] })
export class HealthModule {}
