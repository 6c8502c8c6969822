import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  HttpException,
  Injectable,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { CUSTOMER } from '#libs/domain/access/caller.js';
import { Refusal } from '#libs/domain/refusal.js';
import { MINUTE, SECOND } from '#libs/domain/time.js';
import type { Call } from '../core/call.js';
import { callOf } from '../http/gate.js';
import { GuestLinks } from './guest-links.js';

export interface Guest {
  readonly call: Call;
  readonly bookingId: string;
}

type GuestRequest = FastifyRequest<{ Params: { token: string } }> & { guest: Guest };

const MAX_MISSES_PER_MINUTE = 30;

/** The address is the secret, so nothing may keep it or pass it on. */
const SECRET_HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'x-content-type-options': 'nosniff',
};

/** Lets a request through if its token is a live guest link, as a customer who has that one booking. */
@Injectable()
export class GuestGate implements CanActivate {
  private readonly misses = new LRUCache<string, number>({ max: 50_000, ttl: MINUTE, noUpdateTTL: true });

  constructor(private readonly links: GuestLinks) {}

  async canActivate(context: ExecutionContext) {
    const request = context.switchToHttp().getRequest<GuestRequest>();
    const reply = context.switchToHttp().getResponse<FastifyReply>().headers(SECRET_HEADERS);
    const visitor = visitorOf(request);
    const misses = () => this.misses.get(visitor) ?? 0;
    if (misses() >= MAX_MISSES_PER_MINUTE) {
      reply.header('retry-after', Math.ceil(this.misses.getRemainingTTL(visitor) / SECOND));
      throw new HttpException('Too many wrong links came from this address. Try again in a minute.', 429);
    }

    const bookingId = await this.links.bookingIdFor(request.params.token);
    if (!bookingId) {
      this.misses.set(visitor, misses() + 1);
      throw new Refusal('not_found', 'This link is incomplete, or a newer one has replaced it.');
    }
    request.guest = { bookingId, call: callOf(request, { caller: CUSTOMER, actor: `guest:${bookingId}` }) };
    return true;
  }
}

/** A peer that is not on the internet is taken for a proxy. Otherwise one guesser would shut out all behind it. */
function visitorOf({ ip, headers }: FastifyRequest) {
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)!.trim();
  return ipaddr.isValid(forwarded) && ipaddr.process(ip).range() !== 'unicast' ? forwarded : ip;
}

export const TheGuest = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<GuestRequest>().guest,
);
