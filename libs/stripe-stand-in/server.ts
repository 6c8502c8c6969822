import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import qs from 'qs';
import type { Account } from './account.js';
import { answerOf, ApiError, invalidRequest } from './api-error.js';
import type { ApiFault, Faults } from './faults.js';
import { once } from './idempotency.js';
import type { Answer } from './objects.js';
import type { Route } from './routes.js';

interface Parts {
  secretKey: string;
  account: Account;
  faults: Faults;
  routes: Record<string, Route>;
}

type Request = FastifyRequest<{ Params: { id?: string }; Headers: { 'idempotency-key'?: string } }>;

const SERVER_ERROR = new ApiError(500, { type: 'api_error', message: 'An unknown error occurred.' }).answer;

/** These strike in front of the idempotency layer, so they leave the key unspent. */
const TURNED_AWAY: Partial<Record<ApiFault, ApiError>> = {
  down: new ApiError(503, { type: 'api_error', message: 'The service is down.' }),
  rateLimit: invalidRequest('Too many requests.', { code: 'rate_limit' }, 429),
  inFlight: invalidRequest('Another request is using this key.', { code: 'idempotency_key_in_use' }, 409),
};

/** Stripe's HTTP layer: form encoding, authentication, idempotency and the faults between them. */
export function createServer({ secretKey, account, faults, routes }: Parts): FastifyInstance {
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
        const fault = faults.forCall(name);
        const { status, body, replayed } = respond(account, route, request, fault);

        if (fault === 'dropAfter') request.socket.destroy();
        if (fault === 'dropAfter' || fault === 'hangAfter') return void reply.hijack();
        if (replayed) reply.header('idempotent-replayed', 'true');
        if (status === 500) reply.header('stripe-should-retry', 'false');
        reply.code(status).send(body);
      },
    });
  }
  return server;
}

function respond(
  account: Account,
  route: Route,
  request: Request,
  fault?: ApiFault,
): Answer & { replayed?: boolean } {
  const turnedAway = fault && TURNED_AWAY[fault];
  if (turnedAway) throw turnedAway;

  const params = (route.method === 'GET' ? request.query : request.body) ?? {};
  const action = route.prepare(params, request.params.id ?? '');
  const run = () => {
    if (fault === 'errorBefore') return SERVER_ERROR;
    const answer = answerOf(action);
    return fault === 'errorAfter' ? SERVER_ERROR : answer;
  };

  const key = request.headers['idempotency-key'];
  if (route.method === 'GET' || !key) return run();
  const sorted = qs.stringify(params, { sort: (a, b) => a.localeCompare(b) });
  return once(account, key, `${request.url}?${sorted}`, run);
}
