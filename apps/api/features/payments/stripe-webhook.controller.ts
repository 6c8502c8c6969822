import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { ReceiveWebhook } from './payments.handlers.js';

@ApiTags('Payments')
@Controller('v1')
export class StripeWebhookController extends BusController {
  @Post('webhooks/stripe')
  @Endpoint("Stripe's signed events", {
    allow: 'anyone',
    rawBody: true,
    answers: z.object({ received: z.boolean() }),
  })
  async receiveStripeEvent(@Req() { body = Buffer.of(), headers }: FastifyRequest<{ Body?: Buffer }>) {
    await this.send(ReceiveWebhook, { body, signature: headers['stripe-signature'] as string | undefined });
    return { received: true };
  }
}
