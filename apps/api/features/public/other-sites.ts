import type { FastifyInstance, onRequestHookHandler } from 'fastify';

const HEADERS = {
  // No cookie counts here, so another site gets only what it could ask for itself.
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'Retry-After, Request-Id',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
  'access-control-allow-headers': 'Authorization, Content-Type, Customer-Token, Idempotency-Key',
  'access-control-max-age': '7200',
};

const setHeaders: onRequestHookHandler = (_, reply, done) => {
  reply.headers(HEADERS);
  done();
};

/** Lets a page on any site call the public routes. The hook is on those routes alone, so no other pays for it. */
export function openToOtherSites(fastify: FastifyInstance) {
  fastify.addHook('onRoute', (route) => {
    if (route.url.startsWith('/v1/public/')) route.onRequest = [setHeaders, route.onRequest ?? []].flat();
  });
  fastify.options('/v1/public/*', { config: { rules: { allow: 'anyone' } } }, (_, reply) =>
    reply.status(204).headers(PREFLIGHT_HEADERS).send(),
  );
}
