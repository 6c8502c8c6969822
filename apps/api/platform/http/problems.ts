import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { isOutage } from '#libs/database/pool.js';
import { Refusal, type RefusalCode } from '#libs/domain/refusal.js';
import { OutcomeUnknown, Overloaded } from '#libs/event-store/commit-loop.js';
import { StoreUnavailable } from '#libs/event-store/event-store.js';
import { FellBehind } from '#libs/event-store/subscription.js';
import { BadSignature, StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import type { ProblemCode } from './problem-schema.js';

/** Any other refusal is a conflict with the state of the business: 409. */
const STATUS_OF: Partial<Record<RefusalCode, number>> = {
  invalid_request: 400,
  unauthorized: 401,
  code_required: 401,
  forbidden: 403,
  authenticator_required: 403,
  not_found: 404,
  already_exists: 412,
  precondition_failed: 412,
  idempotency_key_reused: 422,
};

const CODE_OF: Record<number, ProblemCode> = {
  413: 'body_too_large',
  415: 'unsupported_media_type',
};

/** A caller is past a limit of its own, where `Overloaded` is the whole node's. */
export class TooMany extends Error {
  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}

type Described = [status: number, code: ProblemCode, detail: string, details?: object];

function describe(error: unknown): Described {
  if (error instanceof Refusal)
    return [STATUS_OF[error.code] ?? 409, error.code, error.message, error.details];
  if (error instanceof TooMany) return [429, 'too_many_requests', error.message];
  if (error instanceof BadSignature) return [400, 'bad_signature', error.message];
  if (error instanceof StripeRefused) return [409, 'stripe_refused', `Stripe refused: ${error.message}`];
  if (error instanceof StripeUnavailable)
    return [503, 'stripe_unavailable', `${error.message}. Try again shortly.`];
  if (error instanceof Overloaded) return [503, 'overloaded', `${error.message} Nothing was written.`];
  if (error instanceof FellBehind) return [503, 'read_model_behind', error.message];
  if (error instanceof OutcomeUnknown) {
    return [503, 'outcome_unknown', `${error.message} Repeat the request with the same Idempotency-Key.`];
  }
  if (error instanceof StoreUnavailable || isOutage(error))
    return [503, 'unavailable', 'The database is unavailable.'];

  const { statusCode = 500, message } = error as { statusCode?: number; message: string };
  const status = error instanceof HttpException ? error.getStatus() : statusCode;
  if (status === 413)
    return [status, CODE_OF[status]!, 'The body is too large: the limit is 1 MiB, or 16 KiB with no key.'];
  // Nest's own message repeats the address, which may hold a token.
  if (status === 404) return [status, 'not_found', 'There is no such route. See /docs.'];
  if (status < 500) return [status, CODE_OF[status] ?? 'invalid_request', message];
  return [
    500,
    'internal_error',
    "Something went wrong. The service's log has it under this answer's Request-Id.",
  ];
}

/**
 * Gives undefined in place of a 503. It is for lookups after a write, where a 503 would tell the caller that the
 * write had failed.
 */
export const unlessUnavailable = <Result>(work: Promise<Result>) =>
  work.catch((error: unknown) => {
    if (describe(error)[0] === 503) return undefined;
    throw error;
  });

/** Sets the status and headers that an error calls for, logs it if it is ours, and answers with its document. */
export function problemOf(error: unknown, reply: FastifyReply, log: Logger) {
  const [status, code, detail, details] = describe(error);
  if (status === 500 || code === 'outcome_unknown')
    log.error({ err: error, requestId: reply.request.id }, 'A request failed');
  reply.status(status);
  if (status === 503) reply.header('retry-after', 1);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (error instanceof TooMany) reply.header('retry-after', error.retryAfterSeconds);
  return { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, ...details };
}

export const sendProblem = (error: unknown, reply: FastifyReply, log: Logger) =>
  reply.type('application/problem+json').send(problemOf(error, reply, log));

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost) {
    void sendProblem(error, host.switchToHttp().getResponse<FastifyReply>(), this.log);
  }
}
