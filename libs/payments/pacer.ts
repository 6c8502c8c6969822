import PQueue from 'p-queue';
import { StripeUnavailable } from './errors.js';

export interface Rates {
  overall: number;
  perEndpoint: number;
}

const MAX_WAIT_SECONDS = 3;

/** Calls a second: four fifths of Stripe's limits, which are 100 live, 25 in test mode and 25 an endpoint. */
export const ratesFor = (secretKey: string): Rates => ({
  overall: /^[sr]k_live_/.test(secretKey) ? 80 : 20,
  perEndpoint: 20,
});

const queueAt = (callsPerSecond: number) =>
  new PQueue(
    callsPerSecond === Infinity ? {} : { intervalCap: callsPerSecond, interval: 1000, strict: true },
  );

/** Keeps calls under Stripe's rate limits, and turns away those that would wait too long. */
export class Pacer {
  readonly #rates: Rates;
  readonly #overall: PQueue;
  readonly #endpoints = new Map<string, PQueue>();

  constructor(rates: Rates) {
    this.#rates = rates;
    this.#overall = queueAt(rates.overall);
  }

  async run<T>(endpoint: string, call: () => Promise<T>): Promise<T> {
    const queue = this.#endpoints.get(endpoint) ?? queueAt(this.#rates.perEndpoint);
    this.#endpoints.set(endpoint, queue);

    const waitSeconds = queue.size / this.#rates.perEndpoint + this.#overall.size / this.#rates.overall;
    if (waitSeconds >= MAX_WAIT_SECONDS) throw new StripeUnavailable('Too many calls are waiting for Stripe');
    return queue.add(() => this.#overall.add(call));
  }
}
