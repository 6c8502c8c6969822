// Stripe's limits, from https://docs.stripe.com/currencies and https://docs.stripe.com/rate-limits.
import { invalidRequest } from './api-error.js';

/** Stripe converts to the account's own currency first, so a real account's figures differ a little. */
const MINIMUM: Record<string, number> = { usd: 50, eur: 50, gbp: 30, jpy: 50 };

/** Amounts in these must end in zeros. */
const STEP: Record<string, number> = { isk: 100, ugx: 100, bhd: 10, jod: 10, kwd: 10, omr: 10, tnd: 10 };

/** `methodType` is unknown until someone pays. Cards take 12 digits, and most other methods 8. */
export function checkAmount({ amount, currency }: { amount: number; currency: string }, methodType = 'card') {
  const refuse = (code: string, message: string) => invalidRequest(message, { code, param: 'amount' });
  if (amount < (MINIMUM[currency] ?? 1)) throw refuse('amount_too_small', 'The amount is below the minimum.');
  if (amount >= 10 ** (methodType === 'card' ? 12 : 8))
    throw refuse('amount_too_large', 'The amount is above the maximum.');
  if (amount % (STEP[currency] ?? 1))
    throw refuse(
      'parameter_invalid_integer',
      `An amount in ${currency} must be a multiple of ${STEP[currency]}.`,
    );
}

/** Counts what Stripe rations: calls in a second, and reads in all. */
export class Usage {
  reads = 0;
  #lastSecond: number[] = [];

  /** Counts a call, unless it would be more than so many in a second. */
  admit(method: string, perSecond: number): boolean {
    if (perSecond < Infinity) {
      const now = performance.now();
      this.#lastSecond = this.#lastSecond.filter((at) => at > now - 1000);
      if (this.#lastSecond.length >= perSecond) return false;
      this.#lastSecond.push(now);
    }
    if (method === 'GET') this.reads++;
    return true;
  }
}
