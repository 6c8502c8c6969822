import { randomUUID } from 'node:crypto';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { bearerOf } from './request.js';

/** A secret that is never stored, and that only a repeat of the request brings again. */
export const SecretSeed = createParamDecorator((_, context) => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  return `${bearerOf(request)} ${String(request.headers['idempotency-key'] ?? randomUUID())}`;
});
