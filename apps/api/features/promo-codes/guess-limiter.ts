import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Cart } from '#libs/domain/cart/cart.js';
import type { Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { findPromoCode } from '#libs/domain/promo/promo-code.js';
import { SECOND } from '#libs/domain/time.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TooMany } from '../../platform/http/problems.js';

interface Attempt {
  readonly promoCode?: string;
  readonly customerId?: string;
  readonly cartId?: string;
}

interface Reader {
  read<Result>(look: Decision<Result>): Promise<Result>;
}

function lookUp(context: DecisionContext, typed: string, { customerId, cartId }: Attempt) {
  const found = findPromoCode(context, typed);
  const lines = cartId ? context.read(Cart, cartId).bookings : [];
  return {
    customerId: lines[0]?.customerId ?? customerId,
    isKnown: found !== null,
    // A batch's codes are too long to guess, and a code that the cart has had is known already.
    isNoGuess:
      found !== null && (Boolean(found.batchId) || lines.some(({ promo }) => promo?.code === found.code)),
  };
}

/**
 * Limits how many unknown codes can be tried on this node. Past a limit a right code is refused like a wrong one,
 * or the answer would still tell them apart. What is refused is not counted, so one customer cannot use up the
 * key's allowance. Quotes that name nobody have an allowance of their own, for the same reason.
 */
@Injectable()
export class GuessLimiter {
  private readonly byCustomer = new RateLimiterMemory({ points: 10, duration: 600 });
  private readonly byKey = new RateLimiterMemory({ points: 100, duration: 60 });
  private readonly byNobody = new RateLimiterMemory({ points: 30, duration: 60 });
  private latest: Promise<unknown> = Promise.resolve();

  /**
   * Call it before the decision that uses the code. Attempts are judged in the order of their arrival: a known code
   * is found sooner, and would otherwise overtake the wrong ones that were sent with it.
   */
  async admit({ actor }: RequestContext, attempt: Attempt, reader: Reader): Promise<void> {
    const { promoCode } = attempt;
    if (promoCode === undefined) return;
    const looking = reader.read((context) => lookUp(context, promoCode, attempt));
    const verdict = Promise.allSettled([this.latest, looking]).then(async () =>
      this.judge(actor, await looking),
    );
    this.latest = verdict.catch(() => {});
    return verdict;
  }

  private async judge(actor: string, { customerId, isKnown, isNoGuess }: ReturnType<typeof lookUp>) {
    if (isNoGuess) return;
    const counters: [RateLimiterMemory, string][] = customerId
      ? [
          [this.byCustomer, `${actor} ${customerId}`],
          [this.byKey, actor],
        ]
      : [[this.byNobody, actor]];
    for (const [limiter, key] of counters) {
      const count = await limiter.get(key);
      if (count?.remainingPoints === 0 && count.msBeforeNext > 0)
        throw new TooMany(
          'Too many unknown promo codes were tried. Try again later, or go on without a code.',
          Math.ceil(count.msBeforeNext / SECOND),
        );
    }
    if (!isKnown) for (const [limiter, key] of counters) await limiter.penalty(key);
  }
}
