import { setTimeout } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import type { EventStore } from '#libs/event-store/event-store.js';
import { Background } from '../core/background.js';
import { Clock } from '../core/clock.js';
import { lagMsOf } from '../core/lag.js';
import { Meters } from '../core/meters.js';
import { EVENT_STORE } from '../core/tokens.js';
import { Warnings } from '../health/warnings.js';

/** Within Prometheus's default of 10 s for a scrape. */
const PATIENCE_MS = 5_000;

type Sample = [labels: Record<string, string>, value: number];

/** What is looked up at each scrape. Lag and jobs come from the database, so every node reports the same. */
@Injectable()
export class Gauges {
  constructor(
    private readonly meters: Meters,
    background: Background,
    clock: Clock,
    warnings: Warnings,
    @Inject(EVENT_STORE) store: EventStore,
  ) {
    collectDefaultMetrics({ register: meters.registry });

    this.add('lag_seconds', 'Age of the oldest event that is not handled yet.', ['follower'], () =>
      Promise.all(
        [...background.checkpoints].map(async ([follower, checkpoint]): Promise<Sample> => {
          return [{ follower }, (await lagMsOf(store, await checkpoint(), clock.now())) / 1_000];
        }),
      ),
    );
    this.add(
      'jobs',
      'Jobs that are due or running, to be retried, or given up.',
      ['reaction', 'state'],
      async () =>
        (await background.jobs.status()).flatMap(({ reaction, busy, retrying, givenUp }): Sample[] => [
          [{ reaction, state: 'busy' }, busy],
          [{ reaction, state: 'retrying' }, retrying],
          [{ reaction, state: 'given_up' }, givenUp],
        ]),
    );
    this.add('webhooks', 'Deliveries that are to be retried, or given up.', ['endpoint', 'state'], async () =>
      (await warnings.webhookBacklogs()).flatMap(({ endpointId: endpoint, retrying, givenUp }): Sample[] => [
        [{ endpoint, state: 'retrying' }, retrying],
        [{ endpoint, state: 'given_up' }, givenUp],
      ]),
    );
    this.add('writes_failing', "Whether the store failed to take this node's latest write.", [], () =>
      Promise.resolve([[{}, Number(meters.writesFailing)]]),
    );
    this.add(
      'warning',
      'Something that is wrong or not set up. /v1/status says more.',
      ['code', 'kind'],
      async () => (await warnings.all()).map(({ code, kind }) => [{ code, kind }, 1]),
    );
    this.add('routine_failing', "This node's background work whose last run failed.", ['routine'], () =>
      Promise.resolve(background.failing.map((routine) => [{ routine }, 1])),
    );
    this.add(
      'stuck_event',
      'An event that has stopped a follower here.',
      ['follower', 'position', 'type'],
      () => Promise.resolve(background.stuck.map((labels) => [labels, 1])),
    );
  }

  /** A gauge that cannot be read is left out, so that an outage does not take the other metrics with it. */
  private add(name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>) {
    new Gauge({
      name: `holdfast_${name}`,
      help,
      labelNames,
      registers: [this.meters.registry],
      async collect() {
        const samples = await Promise.race([
          read().catch(() => []),
          setTimeout(PATIENCE_MS, [], { ref: false }),
        ]);
        this.reset();
        for (const [labels, value] of samples) this.set(labels, value);
      },
    });
  }
}
