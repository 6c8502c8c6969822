import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { may } from '#libs/domain/access/principal.js';
import { forbidden, Refusal } from '#libs/domain/refusal.js';
import type { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { Identity } from '../core/request-context.js';
import type { RouteRules } from '../http/endpoint.js';
import { bearerOf, isWrite, refusalOfAnyField } from '../http/request.js';
import { sessionTokenOf } from '../http/session-cookie.js';
import type { Keys } from './keys.js';
import { csrfTokenOf, type Sessions } from './sessions.js';

/** A hook rather than a Nest guard, so that it runs before a body is read and covers routes that Nest did not make. */
export function guardEveryRoute(fastify: FastifyInstance, keys: Keys, sessions: Sessions, loop: CommitLoop) {
  fastify.decorateRequest('identity', null);

  fastify.addHook('onRequest', (request, reply, done) => {
    const { config, url } = request.routeOptions;
    const rules = config.rules ?? {};
    if (url === undefined || rules.allow === 'anyone') return done();

    // A caller that names a position expects to see a revocation made there, too.
    const fresh = 'min-log-position' in request.headers;
    const key = bearerOf(request);
    const known = key && !fresh && keys.recall(request, key);
    if (known) return done(admit(request, rules, known));
    (key ? keys.lookUp(request, key, { fresh }) : bySession(request, reply, fresh)).then(
      (found) => done(found ? admit(request, rules, found) : needsKey()),
      done,
    );
  });

  async function bySession(request: FastifyRequest, reply: FastifyReply, fresh: boolean) {
    const token = !request.headers.authorization && sessionTokenOf(request);
    if (!token) return undefined;
    // A cache knows to keep out of an answer to a bearer key, but not of one to a cookie.
    reply.header('cache-control', 'no-store');
    const identity = await sessions.identify(token, { fresh });
    if (identity && isWrite(request) && request.headers['x-csrf-token'] !== csrfTokenOf(token))
      throw forbidden("A write by cookie needs the session's X-CSRF-Token.");
    return identity;
  }

  fastify.addHook('onSend', (request, reply, payload, done) => {
    reply.header('request-id', request.id);
    if (request.identity && isWrite(request)) reply.header('log-position', loop.position);
    done(null, payload);
  });
}

const needsKey = () => new Refusal('unauthorized', 'Send a valid API key as "Authorization: Bearer <key>".');

/** Answers with the refusal, if there is one. */
function admit(request: FastifyRequest, { allow, takesQuery }: RouteRules, identity: Identity) {
  const refusal = refusalOf(allow, identity);
  if (refusal) return refusal;
  request.identity = identity;
  return takesQuery ? undefined : refusalOfAnyField(request.query);
}

function refusalOf(allow: RouteRules['allow'], { caller, staff }: Identity) {
  if (allow === 'person') return staff ? undefined : forbidden('A key has no account. Sign in as a person.');
  if (staff?.needsAuthenticator)
    return new Refusal('authenticator_required', 'Add an authenticator to your account first.');
  if (allow === 'anyone' || (allow && may(caller, allow))) return undefined;
  return forbidden(`${staff ? 'Someone' : 'A key'} with the role "${caller.role}" cannot do this.`);
}
