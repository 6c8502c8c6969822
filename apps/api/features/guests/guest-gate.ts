import {
  applyDecorators,
  type CanActivate,
  Controller,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import type { Opened } from '#libs/domain/guest/guest-link.js';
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

export interface WaitingGuest {
  readonly request: RequestContext;
  readonly entryId: string;
}

export type GuestRequest = FastifyRequest<{ Params: { token: string } }> & {
  guest: Opened & { readonly request: RequestContext };
};

/** The address is the secret, so nothing may keep it or pass it on. */
const SECRET_HEADERS = {
  'cache-control': 'no-store',
  'x-robots-tag': 'noindex',
};

/** Lets a request through if its token is a live guest link, as a customer who has that one booking or entry. */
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
    const opened = await this.failedAuth.attempt('links', request, () => this.links.open(token));
    if (!opened)
      throw new Refusal(
        'not_found',
        'This link is incomplete, or no longer works. Use the one in your latest mail from us, or ask us for a new one.',
      );
    const actor = `guest:${opened.bookingId ?? opened.entryId}`;
    request.guest = { ...opened, request: requestContextOf(request, { caller: CUSTOMER, actor }) };
    return true;
  }
}

const guestWith = (needed: keyof Opened, otherwise: string) =>
  createParamDecorator((_, context) => {
    const { guest } = context.switchToHttp().getRequest<GuestRequest>();
    if (!guest[needed]) throw new Refusal('not_found', otherwise);
    return guest;
  });

export const TheGuest = guestWith('bookingId', 'This link is for a waitlist entry, which has had no offer.');

export const TheWaitingGuest = guestWith('entryId', 'This link is for a booking, and not a waitlist entry.');

/** For a controller of routes under a guest link. */
export const GuestRoutes = () =>
  applyDecorators(
    ApiTags('Guests'),
    ApiParam({ name: 'token', type: String, description: 'The last part of a guest link.' }),
    UseGuards(GuestGate),
    Controller('v1/guest/:token'),
  );
