import { Module } from '@nestjs/common';
import { HealthModule } from '../health/health.module.js';
import { Gauges } from './gauges.js';
import { MetricsController } from './metrics.controller.js';

@Module({ imports: [HealthModule], controllers: [MetricsController], providers: [Gauges] })
export class MetricsModule {}
