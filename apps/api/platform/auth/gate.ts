import type { FastifyInstance, FastifyRequest } from 'fastify';
import { may } from '#libs/domain/access/principal.js';
import { forbidden, Refusal } from '#libs/domain/refusal.js';
import type { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { Identity } from '../core/request-context.js';
import type { RouteRules } from '../http/endpoint.js';
import { bearerOf, isWrite, refusalOfAnyField } from '../http/request.js';
import type { Keys } from './keys.js';

/** A hook rather than a Nest guard, so that it runs before a body is read and covers routes that Nest did not make. */
export function guardEveryRoute(fastify: FastifyInstance, keys: Keys, loop: CommitLoop) {
  fastify.decorateRequest('identity', null);

  fastify.addHook('onRequest', (request, _reply, done) => {
    const { config, url } = request.routeOptions;
    const rules = config.rules ?? {};
    if (url === undefined || rules.allow === 'anyone') return done();

    const key = bearerOf(request);
    if (!key) return done(needsKey());
    // A caller that names a position expects to see a revocation made there, too.
    const fresh = 'min-log-position' in request.headers;
    const known = !fresh && keys.recall(request, key);
    if (known) return done(admit(request, rules, known));
    keys
      .lookUp(request, key, { fresh })
      .then((found) => done(found ? admit(request, rules, found) : needsKey()), done);
  });

  fastify.addHook('onSend', (request, reply, payload, done) => {
    reply.header('request-id', request.id);
    if (request.identity && isWrite(request)) reply.header('log-position', loop.position);
    done(null, payload);
  });
}

const needsKey = () => new Refusal('unauthorized', 'Send a valid API key as "Authorization: Bearer <key>".');

/** Answers with the refusal, if there is one. */
function admit(request: FastifyRequest, { allow, takesQuery }: RouteRules, identity: Identity) {
  const { caller } = identity;
  if (!allow || (allow !== 'anyone' && !may(caller, allow)))
    return forbidden(`A key with the role "${caller.role}" cannot do this.`);
  request.identity = identity;
  return takesQuery ? undefined : refusalOfAnyField(request.query);
}
