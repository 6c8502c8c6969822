import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { HealthModule } from '../../platform/health/health.module.js';
import { DashboardController } from './dashboard.controller.js';
import { GetOverview } from './overview.query.js';
import { servePages } from './serve-pages.js';
import { GetStatus } from './status.query.js';

@Module({
  imports: [HealthModule],
  controllers: [DashboardController],
  providers: [GetOverview, GetStatus],
})
export class DashboardModule {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit() {
    this.host.httpAdapter.getInstance<FastifyInstance>().register(servePages);
  }
}
