import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { MINUTE, SECOND } from '#libs/domain/time.js';
import { EVENTS_EVERY_MS } from '#libs/payments/check-times.js';
import type { DatedFact } from '#libs/payments/facts.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { StripeConnection } from './stripe-connection.js';
import { StripePolling } from './stripe-polling.js';
import { StripeReports } from './stripe-reports.js';

/** Stripe's list can show an event a little after later ones. */
const OVERLAP_MS = 5 * MINUTE;

const FIRST_RETRY_MS = 30 * SECOND;

/** Reads Stripe's list of events. Only this finds a dispute, a late refund failure or a dashboard refund whose webhook was lost. */
@Injectable()
export class MissedEvents {
  private readonly heard = new LRUCache<string, true>({ max: 100_000 });
  private failure?: { error: unknown; retryAt: number; waitMs: number };

  constructor(
    private readonly stripe: StripeConnection,
    private readonly reports: StripeReports,
    private readonly polling: StripePolling,
    private readonly clock: Clock,
    background: Background,
  ) {
    if (stripe.isOn) background.repeat('Stripe events', MINUTE, this.task);
  }

  /**
   * A task that fails is run again within a second. To spare Stripe, it rethrows its last error until a growing
   * wait is over.
   */
  private readonly task: PeriodicTask = async ({ thorough, stopping }) => {
    const { failure } = this;
    const now = this.clock.now();
    if (!thorough && failure && now < failure.retryAt) throw failure.error;
    // A node that is retrying takes the turn too, so that the others need not read as well.
    const turn = await this.polling.takeTurn('Stripe events', now, EVENTS_EVERY_MS);
    if (!thorough && !failure && turn === undefined) return;
    try {
      await this.read(stopping);
      this.failure = undefined;
    } catch (error) {
      const waitMs = failure ? Math.min(2 * failure.waitMs, EVENTS_EVERY_MS) : FIRST_RETRY_MS;
      this.failure = { error, waitMs, retryAt: now + waitMs };
      throw error;
    }
  };

  /** An event that cannot be recorded holds up no other, and keeps our place in the list from passing it. */
  private async read(stopping: () => boolean) {
    const since = (await this.polling.bookmark()) - OVERLAP_MS;
    const events: DatedFact[] = [];
    for await (const event of this.stripe.gateway.factsSince(since / SECOND)) events.push(event);

    const failures: unknown[] = [];
    const heard = new Set(events.filter(({ eventId }) => this.heard.has(eventId)));
    const hear = async (event: DatedFact) => {
      if (heard.has(event) || stopping()) return;
      try {
        await this.reports.hear(event.fact);
        heard.add(event);
        this.heard.set(event.eventId, true);
      } catch (error) {
        failures.push(error);
      }
    };
    // Intents go first, because a refund or a dispute counts only on an intent that we know.
    for (const intents of [true, false]) {
      const these = events.filter(({ fact }) => (fact.kind === 'intent') === intents);
      await pMap(these, hear, { concurrency: 16 });
    }

    const place = events.find((event) => !heard.has(event)) ?? events.at(-1);
    if (place) await this.polling.moveBookmark(place.createdAtSeconds * SECOND);
    if (failures.length) throw failures[0];
  }
}
