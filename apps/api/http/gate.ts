import { hash } from 'node:crypto';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { stringify } from 'safe-stable-stringify';
import { forbidden, invalid, Refusal } from '#libs/domain/refusal.js';
import type { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { Identity, Keys } from '../access/keys.js';
import type { Call } from '../core/call.js';
import { parseIfMatch } from '../core/preconditions.js';
import type { RouteRules } from './endpoint.js';

declare module 'fastify' {
  interface FastifyRequest {
    identity: Identity | null;
  }
}

export const isWrite = ({ method }: FastifyRequest) => method !== 'GET' && method !== 'HEAD';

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
function admit(request: FastifyRequest, { allow = [], takesQuery }: RouteRules, identity: Identity) {
  const { role } = identity.caller;
  if (!allow.includes(role)) return forbidden(`A key with the role "${role}" cannot do this.`);
  request.identity = identity;
  return takesQuery ? undefined : refusalOfAnyField(request.query);
}

export function refusalOfAnyField(fields: unknown) {
  const [field] = Object.keys(fields as object);
  return field === undefined ? undefined : invalid(field.slice(0, 100), 'Unknown field');
}

export const bearerOf = ({ headers }: FastifyRequest) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export function callOf(request: FastifyRequest, identity: Omit<Call, 'requestId'> = request.identity!): Call {
  const {
    'idempotency-key': key,
    'min-log-position': position,
    'if-match': ifMatch,
  } = request.headers as Record<string, string | undefined>;
  if (position !== undefined && !/^\d{1,20}$/.test(position)) {
    throw invalid('Min-Log-Position', 'Expected the Log-Position of an earlier answer');
  }
  return {
    caller: identity.caller,
    actor: identity.actor,
    keyId: identity.keyId,
    requestId: request.id,
    createOnly: request.headers['if-none-match'] === '*',
    ifMatch: ifMatch === undefined ? undefined : parseIfMatch(ifMatch),
    minPosition: position && BigInt(position).toString(),
    idempotency:
      key !== undefined && isWrite(request) ? idempotencyOf(request, identity.actor, key) : undefined,
  };
}

const MAX_FINGERPRINT_DEPTH = 16;

/** The key itself is never stored. It also salts the fingerprint, which so gives away nothing about an erased person. */
function idempotencyOf(request: FastifyRequest, actor: string, key: string) {
  const { method, url, body = {} } = request;
  if (!key || key.length > 255) throw invalid('Idempotency-Key', 'Use 1 to 255 characters');
  return {
    // The actor alone would not tell one `ADMIN_API_KEY` from the next.
    id: digest(`${actor} ${bearerOf(request)} ${key}`),
    fingerprint: digest(`${key} ${method} ${url} ${canonical(body)}`),
  };
}

const digest = (text: string) => hash('sha256', text, 'base64url').slice(0, 22);

/** No schema nests this deep, so a body that does is about to be refused. */
const canonical = stringify.configure({ maximumDepth: MAX_FINGERPRINT_DEPTH });

export const TheCall = createParamDecorator((_, context) =>
  callOf(context.switchToHttp().getRequest<FastifyRequest>()),
);
