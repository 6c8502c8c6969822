import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { Refusal } from '#libs/domain/refusal.js';
import { FailedAuthLimiter } from '../../platform/auth/failed-auth-limiter.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { requestContextOf } from '../../platform/http/request.js';
import { secured } from '../../platform/http/security-headers.js';
import { GuestLinks } from '../mail/index.js';

export interface Guest {
  readonly request: RequestContext;
  readonly bookingId: string;
}

type GuestRequest = FastifyRequest<{ Params: { token: string } }> & { guest: Guest };

/** The address is the secret, so nothing may keep it or pass it on. */
const SECRET_HEADERS = {
  'cache-control': 'no-store',
  'x-robots-tag': 'noindex',
};

/** Lets a request through if its token is a live guest link, as a customer who has that one booking. */
@Injectable()
export class GuestGate implements CanActivate {
  constructor(
    private readonly links: GuestLinks,
    private readonly failedAuth: FailedAuthLimiter,
  ) {}

  async canActivate(context: ExecutionContext) {
    const request = context.switchToHttp().getRequest<GuestRequest>();
    secured(context.switchToHttp().getResponse<FastifyReply>()).headers(SECRET_HEADERS);
    const { token } = request.params;
    const bookingId = await this.failedAuth.attempt('links', request, () => this.links.bookingIdFor(token));
    if (!bookingId)
      throw new Refusal(
        'not_found',
        'This link is incomplete, or no longer works. Use the one in your latest mail from us, or ask us for a new one.',
      );
    request.guest = {
      bookingId,
      request: requestContextOf(request, { caller: CUSTOMER, actor: `guest:${bookingId}` }),
    };
    return true;
  }
}

export const TheGuest = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<GuestRequest>().guest,
);
