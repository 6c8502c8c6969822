import { randomBytes } from 'node:crypto';
import { fastifyCookie } from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, onRequestHookHandler } from 'fastify';
import type { Logger } from 'pino';
import { Refusal } from '#libs/domain/refusal.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import { StripeConnection } from '../features/payments/index.js';
import { openToOtherSites } from '../features/public/index.js';
import { guardEveryRoute } from '../platform/auth/gate.js';
import { Keys } from '../platform/auth/keys.js';
import { Sessions } from '../platform/auth/sessions.js';
import type { Identity } from '../platform/core/request-context.js';
import { MAX_BODY_BYTES, parseJsonBodies } from '../platform/http/json-body.js';
import { serveOpenApi } from '../platform/http/openapi.js';
import { ProblemFilter, sendProblem } from '../platform/http/problems.js';
import { SchemaPipe } from '../platform/http/schema-pipe.js';
import type { Config } from '../platform/installation/config.js';
import type { Database } from '../platform/installation/database.js';
import { AppModule } from './app.module.js';
import { refuseUnreadable } from './unreadable-requests.js';

/** The requests of one key share an identity, and so can share its copy. */
const offline = new WeakMap<Identity, Identity>();

/** So that no booking lists an action for which Stripe is needed. */
const withoutOnlinePayment: onRequestHookHandler = (request, _, done) => {
  const { identity } = request;
  if (!identity) return done();
  if (!offline.has(identity))
    offline.set(identity, { ...identity, caller: { ...identity.caller, cannotPayOnline: true } });
  request.identity = offline.get(identity)!;
  done();
};

const onlyHealthAndMetrics: onRequestHookHandler = ({ routeOptions: { url = '' } }, _, done) =>
  url.startsWith('/health/') || url === '/metrics'
    ? done()
    : done(
        new Refusal(
          'not_found',
          'This node is a worker. It serves only /health/live, /health/ready and /metrics.',
        ),
      );

function logRoutesAndAnswers(fastify: FastifyInstance, log: Logger) {
  const routes: string[] = [];
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const each of [method].flat()) routes.push(`${each} ${url}`);
  });
  fastify.addHook('onReady', (done) => {
    log.debug({ routes }, 'Routes');
    done();
  });
  // The route's pattern, because the address itself may hold a token.
  fastify.addHook('onResponse', ({ id, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    log.debug(
      { requestId: id, method, route: routeOptions.url, status: statusCode, ms: elapsedTime },
      'Answered',
    );
    done();
  });
}

export async function createApp(config: Config, database: Database, log: Logger) {
  const node = randomBytes(8).toString('base64url');
  let requests = 0;
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    skipMiddie: true,
    requestTimeout: 30_000,
    http: { connectionsCheckingInterval: 5_000 },
    trustProxy: config.TRUSTED_PROXIES,
    // Schemas refuse long ids, and name the field.
    routerOptions: { maxParamLength: 4_096 },
    // A request that arrives during shutdown, on a connection that is still open, is served.
    return503OnClosing: false,
    clientErrorHandler: refuseUnreadable,
    genReqId: () => `${node}.${(++requests).toString(36)}`,
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) => void sendProblem(error, reply, log),
  });
  const fastify = adapter.getInstance();
  if (log.isLevelEnabled('debug')) logRoutesAndAnswers(fastify, log);

  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.with(config, database, log),
    adapter,
    {
      logger: false,
      bodyParser: false,
      abortOnError: false,
    },
  );
  app.useGlobalPipes(new SchemaPipe()).useGlobalFilters(new ProblemFilter(log));
  parseJsonBodies(fastify);
  if (config.role === 'worker') fastify.addHook('onRequest', onlyHealthAndMetrics);
  await fastify.register(fastifyCookie);
  guardEveryRoute(fastify, app.get(Keys), app.get(Sessions), app.get(CommitLoop));
  if (!app.get(StripeConnection).isOn) fastify.addHook('onRequest', withoutOnlinePayment);
  openToOtherSites(fastify);
  serveOpenApi(app, fastify);
  return app;
}
