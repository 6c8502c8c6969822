import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { disableEndpoint } from '#libs/domain/integration/webhook.js';
import { MINUTE } from '#libs/domain/time.js';
import { Deliveries, type Delivery } from '#libs/webhooks/deliveries.js';
import { Lane } from '#libs/webhooks/lane.js';
import { queueDeliveries } from '#libs/webhooks/queue-deliveries.js';
import { GONE, type Outcome, Sender, type Target } from '#libs/webhooks/sender.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { LOG } from '../../platform/core/tokens.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { Targets } from './targets.js';

const LOOK_EVERY_MS = 500;
const NO_KEY = {
  responseStatus: null,
  error: 'The address is unreadable until `holdfast keys import` has run',
};

/**
 * Sends what is due. Each endpoint has a lane of its own, which is why this is not a job: jobs share their
 * workers, which one slow receiver would come to occupy, and a named queue runs only one job at a time.
 */
@Injectable()
export class WebhookDispatcher implements BeforeApplicationShutdown {
  private readonly lanes = new Map<string, Lane<Delivery>>();
  private stopped = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly targets: Targets,
    private readonly sender: Sender,
    private readonly runner: CommandRunner,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Logger,
    @Inject(CONFIG) { trial }: Config,
    background: Background,
  ) {
    background.jobs.follow(queueDeliveries);
    if (!trial) background.repeat('webhooks', LOOK_EVERY_MS, this.wakeLanes);
    background.repeat('webhook retention', 10 * MINUTE, () => deliveries.prune(clock.now()));
  }

  async beforeApplicationShutdown() {
    this.stopped = true;
    await this.sender.close();
    await this.idle();
  }

  private readonly wakeLanes: PeriodicTask = async ({ thorough }) => {
    if (thorough) await this.idle();
    for (const { id, target } of await this.deliveries.endpointsWithWork(this.clock.now())) {
      if (!this.lanes.has(id)) this.lanes.set(id, this.laneFor(id, target));
      this.lanes.get(id)!.wake();
    }
    if (thorough) await this.idle();
  };

  private idle() {
    return Promise.all([...this.lanes.values()].map((lane) => lane.idle()));
  }

  private laneFor(endpointId: string, encrypted: string) {
    let target: Target | undefined;
    return new Lane<Delivery>({
      take: async (count) => {
        if (this.stopped) return [];
        target ??= await this.targets.open(encrypted);
        return this.deliveries.lease(endpointId, count, this.clock.now());
      },
      attempt: (delivery) => this.attempt(target, delivery),
      onError: (err) => this.log.error({ err, endpointId }, 'Webhooks could not be sent'),
    });
  }

  private async attempt(target: Target | undefined, delivery: Delivery) {
    const outcome: Outcome = target ? await this.sender.send(target, delivery) : NO_KEY;
    await this.deliveries.record(delivery, outcome, this.clock.now());
    if (outcome.responseStatus === GONE)
      await this.runner.commitAs('system:webhooks', (context) =>
        disableEndpoint(context, delivery.endpoint_id),
      );
    return outcome;
  }
}
