import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { HealthModule } from '../health/health.module.js';
import { SearchCustomersHandler } from './customer-search.query.js';
import { DashboardController } from './dashboard.controller.js';
import { GetOverviewHandler } from './overview.query.js';
import { servePages } from './serve-pages.js';
import { GetStatusHandler } from './status.query.js';

@Module({
  imports: [HealthModule],
  controllers: [DashboardController],
  providers: [GetOverviewHandler, SearchCustomersHandler, GetStatusHandler],
})
export class DashboardModule {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit() {
    this.host.httpAdapter.getInstance<FastifyInstance>().register(servePages);
  }
}
