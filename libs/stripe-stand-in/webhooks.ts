import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import pRetry from 'p-retry';
import Stripe from 'stripe';
import type { Faults } from './faults.js';
import type { Event } from './objects.js';

/** Stripe's three days of retries, shrunk to about ten seconds. */
const RETRIES = { retries: 14, minTimeout: 25, maxTimeout: 1000 };
const TIMEOUT_MS = 10_000;
const MAX_STRAGGLE_MS = 100;

/** Delivers signed events. Unless a fault or a retry intervenes, they go one at a time and in order. */
export class Webhooks {
  /** As at Stripe, an event that happens while there is no endpoint is never sent. */
  url: string | undefined;
  #held: Event[] | undefined;
  readonly #deliveries = new PQueue();
  readonly #line = new PQueue({ concurrency: 1 });
  readonly #closing = new AbortController();

  constructor(
    private readonly secret: string,
    private readonly faults: Faults,
  ) {
    setMaxListeners(0, this.#closing.signal);
  }

  send(event: Event): void {
    const { faults } = this;
    if (this.#held) return void this.#held.push(event);
    if (!this.url || faults.strikes('dropWebhooks')) return;

    const { delayWebhooksMs } = faults.settings;
    const straggles = faults.strikes('reorderWebhooks');
    this.#deliver(event, delayWebhooksMs + (straggles ? faults.random() * MAX_STRAGGLE_MS : 0), !straggles);
    if (faults.strikes('repeatWebhooks')) this.#deliver(event, delayWebhooksMs, false);
  }

  hold(): void {
    this.#held ??= [];
  }

  release({ reversed = false } = {}): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const event of reversed ? held.reverse() : held) this.send(event);
  }

  settled(): Promise<void> {
    return this.#deliveries.onIdle();
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.settled();
  }

  #deliver(event: Event, delayMs: number, inLine: boolean): void {
    const { signal } = this.#closing;
    const post = () => this.#post(event);
    this.#deliveries
      .add(async () => {
        if (delayMs > 0) await sleep(delayMs, undefined, { signal });
        await pRetry(inLine ? () => this.#line.add(post) : post, { ...RETRIES, signal });
      })
      // Stripe gives up in the end too. The event stays in the events list.
      .catch(() => {});
  }

  async #post(event: Event): Promise<void> {
    const payload = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: this.secret });
    const accepted = await fetch(this.url ?? '', {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature },
      body: payload,
      redirect: 'manual',
      signal: AbortSignal.any([this.#closing.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    })
      .then((response) => response.arrayBuffer().then(() => response.ok))
      .catch(() => false);
    if (!accepted) throw new Error(`The endpoint did not accept ${event.id}`);
  }
}
