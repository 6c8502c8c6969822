import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RouteName } from './routes.js';

const NO_FAULTS = {
  /** Every call gets a 503. Webhooks still go out. */
  down: false,
  /** Calls beyond this many in a second get a 429. Stripe allows 25 in test mode. */
  callsPerSecond: Infinity,
  /** The chance of a 429. */
  rateLimit: 0,
  /** The chance of a 500 with nothing done. It is stored under the idempotency key. */
  errorBefore: 0,
  /** The chance of a 500 with the work done. It is stored too. */
  errorAfter: 0,
  /** The chance that the work is done and the connection closes unanswered. */
  dropAfter: 0,
  /** The chance that a webhook is never sent. */
  dropWebhooks: 0,
  /** The chance that a webhook is sent twice, the copy racing the original. */
  repeatWebhooks: 0,
  /** The chance that a webhook leaves the line, so that later ones overtake it. */
  reorderWebhooks: 0,
  /** How long every webhook waits. */
  delayWebhooksMs: 0,
};

const BY_CHANCE = ['rateLimit', 'errorBefore', 'errorAfter', 'dropAfter'] as const;

export type FaultSettings = typeof NO_FAULTS;

/**
 * `inFlight` is the 409 for a key whose first call is still running. `hangAfter` acts and never answers.
 * `forbidden` is the 403 for a restricted key that lacks the permission.
 */
export type ApiFault = (typeof BY_CHANCE)[number] | 'down' | 'inFlight' | 'hangAfter' | 'forbidden';

/** Decides what goes wrong. The same seed and the same calls give the same faults. */
export class Faults {
  settings = NO_FAULTS;
  #planned: { route: RouteName; fault: ApiFault }[] = [];
  #generator = generatorFrom(1);

  set({ seed, ...settings }: Partial<FaultSettings> & { seed?: number }): void {
    this.settings = { ...this.settings, ...settings };
    if (seed !== undefined) this.#generator = generatorFrom(seed);
  }

  clear(): void {
    this.settings = NO_FAULTS;
    this.#planned = [];
  }

  plan(route: RouteName, fault: ApiFault): void {
    this.#planned.push({ route, fault });
  }

  forCall(route: string): ApiFault | undefined {
    if (this.settings.down) return 'down';
    const index = this.#planned.findIndex((planned) => planned.route === route);
    if (index >= 0) return this.#planned.splice(index, 1)[0]?.fault;
    return BY_CHANCE.find((fault) => this.strikes(fault));
  }

  strikes(fault: Exclude<keyof FaultSettings, 'down' | 'delayWebhooksMs' | 'callsPerSecond'>): boolean {
    return this.settings[fault] > 0 && this.random() < this.settings[fault];
  }

  random(): number {
    return uniformFloat64(this.#generator);
  }
}

function generatorFrom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Small seeds all begin with much the same numbers.
  generator.jump();
  return generator;
}
