import { Module } from '@nestjs/common';
import { Gauges } from './gauges.js';
import { MetricsController } from './metrics.controller.js';

@Module({ controllers: [MetricsController], providers: [Gauges] })
export class MetricsModule {}
