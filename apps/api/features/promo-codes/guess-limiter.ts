import { Injectable } from '@nestjs/common';
import { Cart } from '#libs/domain/cart/cart.js';
import type { Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { findPromoCode } from '#libs/domain/promo/promo-code.js';
import { type Guess, judgeGuesses, type Limit } from '#libs/guesses/guess-counts.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TooMany } from '../../platform/http/problems.js';
import { Database } from '../../platform/installation/database.js';

interface Attempt {
  readonly promoCode?: string;
  readonly customerId?: string;
  readonly cartId?: string;
}

interface Reader {
  read<Result>(look: Decision<Result>): Promise<Result>;
}

/** Quotes that name nobody have a limit of their own, so that they cannot stop those who are buying. */
const limitsOf = (actor: string, customerId?: string): Limit[] =>
  customerId
    ? [
        { id: `customer ${actor} ${customerId}`, most: 10, seconds: 600 },
        { id: `key ${actor}`, most: 100, seconds: 60 },
      ]
    : [{ id: `nobody ${actor}`, most: 30, seconds: 60 }];

function guessOf(
  context: DecisionContext,
  typed: string,
  limits: Limit[],
  lines: Cart['bookings'] = [],
): Guess {
  const found = findPromoCode(context, typed);
  // A batch's codes are too long to guess, and a code that the cart has had is known already.
  const isNoGuess = found && (found.batchId ?? lines.some(({ promo }) => promo?.code === found.code));
  return { limits: isNoGuess ? [] : limits, isWrong: !found };
}

/**
 * Limits how many unknown codes can be tried. Past a limit a right code is refused like a wrong one, or the answer
 * would still tell them apart.
 */
@Injectable()
export class GuessLimiter {
  /** Attempts that arrive while others are being judged. They will share their queries. */
  private next?: { guesses: Promise<Guess>[]; waits: Promise<number[]> };
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  /** Call it before the decision that uses the code. */
  async admit({ actor }: RequestContext, attempt: Attempt, reader: Reader): Promise<void> {
    const { promoCode, customerId, cartId } = attempt;
    if (promoCode === undefined) return;
    await this.judge(
      reader.read((context) => {
        const lines = cartId ? context.read(Cart, cartId).bookings : [];
        return guessOf(context, promoCode, limitsOf(actor, lines[0]?.customerId ?? customerId), lines);
      }),
    );
  }

  /** The same, for those who have no key to be counted by. */
  admitWithin(limits: Limit[], promoCode: string, reader: Reader): Promise<void> {
    return this.judge(reader.read((context) => guessOf(context, promoCode, limits)));
  }

  private async judge(guess: Promise<Guess>) {
    // Its place is taken now: a known code is found sooner, and would overtake the wrong ones that were sent with it.
    const { guesses, waits } = (this.next ??= this.newRound());
    const place = guesses.push(guess.catch(() => ({ limits: [], isWrong: false }))) - 1;
    await guess;
    const wait = (await waits)[place];
    if (wait)
      throw new TooMany(
        'Too many unknown promo codes were tried. Try again later, or go on without a code.',
        wait,
      );
  }

  private newRound() {
    const guesses: Promise<Guess>[] = [];
    const waits = this.latest.then(async () => {
      this.next = undefined;
      return judgeGuesses(this.database.reads, await Promise.all(guesses));
    });
    this.latest = waits.catch(() => {});
    return { guesses, waits };
  }
}
