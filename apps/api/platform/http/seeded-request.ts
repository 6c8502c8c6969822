import { randomUUID } from 'node:crypto';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { WithRequest } from '../core/buses.js';
import { bearerOf, requestContextOf } from './request.js';
import { sessionTokenOf } from './session-cookie.js';

export type Seeded = WithRequest<{ seed: string }>;

/**
 * For a route that answers with a new secret. The seed is never stored, and only a repeat of the request brings it
 * again. Another session has another seed, so its request does not count as a repeat.
 */
export const SeededRequest = createParamDecorator((_, context): Seeded => {
  const http = context.switchToHttp().getRequest<FastifyRequest>();
  const credential = bearerOf(http) ?? sessionTokenOf(http);
  return {
    request: requestContextOf(http, http.identity!, credential),
    seed: `${credential} ${String(http.headers['idempotency-key'] ?? randomUUID())}`,
  };
});
