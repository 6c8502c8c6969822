import { hash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { SECOND } from '#libs/domain/time.js';
import { TooMany } from '../http/problems.js';

export const MAX_WRONG_PER_MINUTE = 30;

/** Counted apart, so that a stale calendar app cannot keep its owner from signing in. */
type Secret = 'keys' | 'links' | 'password links' | 'calendar addresses';

/** Limits how many wrong secrets a visitor may send to this node. */
@Injectable()
export class FailedAuthLimiter {
  private readonly wrong = new RateLimiterMemory({ points: MAX_WRONG_PER_MINUTE, duration: 60 });
  private readonly salt = randomUUID();

  /** Looks a secret up, unless the visitor has had too many wrong. Only a miss counts. */
  async attempt<Found>(secret: Secret, { ip }: FastifyRequest, find: () => Promise<Found | undefined>) {
    // 65,536 counters bound the memory, however many addresses a flood claims to come from.
    const counter = hash('sha256', `${this.salt} ${secret} ${visitorAt(ip)}`).slice(0, 4);
    const before = await this.wrong.get(counter);
    if (before?.remainingPoints === 0) throw tooMany(secret, before);

    const found = await find();
    // Guesses that are sent at once all pass the first check.
    const after = await (found ? this.wrong.get(counter) : this.wrong.penalty(counter));
    if (after && after.consumedPoints > MAX_WRONG_PER_MINUTE) throw tooMany(secret, after);
    return found;
  }
}

const tooMany = (secret: Secret, { msBeforeNext }: RateLimiterRes) =>
  new TooMany(
    `Too many wrong ${secret} came from this address. Try again in a minute.`,
    Math.max(1, Math.ceil(msBeforeNext / SECOND)),
  );

/** Some proxies add the port. With IPv6, one subscriber has a whole /64. */
export function visitorAt(ip = '', prefixBits = 64) {
  const host = ip.replace(/^([\d.]+):\d+$|^\[(.*)\]:\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return '';
  return ipaddr
    .process(host)
    .toByteArray()
    .slice(0, prefixBits / 8)
    .join();
}
