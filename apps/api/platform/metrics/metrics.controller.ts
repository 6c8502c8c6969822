import { Controller, Get, Header } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { z } from 'zod';
import { Meters } from '../core/meters.js';
import { Endpoint } from '../http/endpoint.js';

@ApiTags('Health')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly meters: Meters) {}

  @Get()
  @Endpoint("This node's metrics, for Prometheus", { allow: 'metrics.read', answers: z.string() })
  @ApiProduces('text/plain')
  @Header('content-type', prometheusContentType)
  metrics() {
    return this.meters.registry.metrics();
  }
}
