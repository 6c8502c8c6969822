import { type ArgumentsHost, Catch, type ExceptionFilter, Inject } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { LOG } from '../../platform/core/tokens.js';
import type { ProblemCode } from '../../platform/http/problem-schema.js';
import { problemOf } from '../../platform/http/problems.js';

/** All that a visitor is told. Others, such as a resource's name or another cart's id, are for those with a key. */
const FIELDS = new Set([
  ...['type', 'title', 'status', 'code', 'detail', 'errors', 'reason', 'limit', 'retryAt', 'requested'],
  ...['offeringId', 'startsAt', 'endsAt', 'timeZone', 'due', 'minTotal', 'validFrom', 'terms', 'unanswered'],
  ...['bookingId', 'itemId'],
]);

/** For the refusals whose usual words name resources, settings or what Stripe said. */
const DETAILS: Partial<Record<ProblemCode, string>> = {
  slot_taken: 'There is not enough room at that time. Choose another time, or fewer.',
  not_offered: 'That cannot be booked at that time, or in that way.',
  online_payment_off: 'Payment cannot be taken online.',
  not_chargeable: 'That amount cannot be paid online.',
  stripe_refused: 'The payment could not be started.',
  stripe_unavailable: 'The payment service cannot be reached. Try again shortly.',
};

@Catch()
export class PublicProblems implements ExceptionFilter {
  constructor(@Inject(LOG) private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost) {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const problem = problemOf(error, reply, this.log);
    const shown = Object.entries({ ...problem, detail: DETAILS[problem.code] ?? problem.detail });
    void reply
      .type('application/problem+json')
      .send(Object.fromEntries(shown.filter(([key]) => FIELDS.has(key))));
  }
}
