import { hash } from 'node:crypto';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { stringify } from 'safe-stable-stringify';
import { invalid } from '#libs/domain/refusal.js';
import { parseIfMatch } from '../core/preconditions.js';
import type { Identity, RequestContext } from '../core/request-context.js';

declare module 'fastify' {
  interface FastifyRequest {
    identity: Identity | null;
  }
}

export const isWrite = ({ method }: FastifyRequest) => method !== 'GET' && method !== 'HEAD';

export function refusalOfAnyField(fields: unknown) {
  const [field] = Object.keys(fields as object);
  return field === undefined ? undefined : invalid(field.slice(0, 100), 'Unknown field');
}

export const bearerOf = ({ headers }: FastifyRequest) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export function requestContextOf(
  request: FastifyRequest,
  identity: Omit<RequestContext, 'requestId'> = request.identity!,
  /** What a repeat must also bring. A session gives none, so a repeat is still known after signing in again. */
  credential = bearerOf(request),
): RequestContext {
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
    staff: identity.staff,
    requestId: request.id,
    createOnly: request.headers['if-none-match'] === '*',
    ifMatch: ifMatch === undefined ? undefined : parseIfMatch(ifMatch),
    minPosition: position && BigInt(position).toString(),
    idempotency:
      key !== undefined && isWrite(request)
        ? idempotencyOf(request, `${identity.actor} ${credential}`, key)
        : undefined,
  };
}

const MAX_FINGERPRINT_DEPTH = 16;

/** The key itself is never stored. It also salts the fingerprint, which so gives away nothing about an erased person. */
function idempotencyOf(request: FastifyRequest, sender: string, key: string) {
  const { method, url, body = {} } = request;
  if (!key || key.length > 255) throw invalid('Idempotency-Key', 'Use 1 to 255 characters');
  return {
    id: digest(`${sender} ${key}`),
    fingerprint: digest(`${key} ${method} ${url} ${canonical(body)}`),
  };
}

const digest = (text: string) => hash('sha256', text, 'base64url').slice(0, 22);

/** No schema nests this deep, so a body that does is about to be refused. */
const canonical = stringify.configure({ maximumDepth: MAX_FINGERPRINT_DEPTH });

export const CurrentRequest = createParamDecorator((_, context) =>
  requestContextOf(context.switchToHttp().getRequest<FastifyRequest>()),
);
