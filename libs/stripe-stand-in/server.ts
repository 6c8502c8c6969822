import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import qs from 'qs';
import Stripe from 'stripe';
import type { Account } from './account.js';
import { ApiError, invalidRequest } from './api-error.js';
import type { Faults } from './faults.js';
import type { Usage } from './limits.js';
import { respond } from './respond.js';
import type { Route } from './routes.js';

interface Parts {
  secretKey: string;
  account: Account;
  faults: Faults;
  usage: Usage;
  routes: Record<string, Route>;
}

type Request = FastifyRequest<{ Params: { id?: string }; Headers: { 'idempotency-key'?: string } }>;

/** Stripe's HTTP layer: form encoding, authentication, and connections that break. */
export function createServer({ secretKey, account, faults, usage, routes }: Parts): FastifyInstance {
  const server = Fastify({
    forceCloseConnections: true,
    routerOptions: { querystringParser: (query) => qs.parse(query) },
  });
  server.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
    done(null, qs.parse(body.toString())),
  );
  server.setNotFoundHandler(({ method, url }) => {
    throw invalidRequest(`Unrecognized request URL (${method}: ${url}).`, {}, 404);
  });
  server.setErrorHandler((error, _, reply) => {
    const { answer } =
      error instanceof ApiError ? error : new ApiError(500, { type: 'api_error', message: String(error) });
    return reply.code(answer.status).send(answer.body);
  });

  for (const [name, route] of Object.entries(routes)) {
    server.route({
      method: route.method,
      url: route.url,
      handler(request: Request, reply) {
        if (request.headers.authorization !== `Bearer ${secretKey}`) {
          throw invalidRequest('Invalid API Key provided.', {}, 401);
        }
        // Another version has other parameters and shapes, so answering it would prove nothing.
        const { 'stripe-version': version = Stripe.API_VERSION } = request.headers;
        if (version !== Stripe.API_VERSION)
          throw invalidRequest(`Invalid Stripe API version: ${String(version)}`);
        const fault = usage.admit(route.method, faults.settings.callsPerSecond)
          ? faults.forCall(name)
          : 'rateLimit';
        const { status, headers, body } = respond(account, route, fault, {
          url: request.url,
          id: request.params.id,
          params: (route.method === 'GET' ? request.query : request.body) ?? {},
          key: request.headers['idempotency-key'],
        });

        if (fault === 'dropAfter') request.socket.destroy();
        if (fault === 'dropAfter' || fault === 'hangAfter') return void reply.hijack();
        reply.code(status).headers(headers).send(body);
      },
    });
  }
  return server;
}
