import { setTimeout } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { Routine } from '#libs/database/routine.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { type Subscriber, Subscription } from '#libs/event-store/subscription.js';
import { HEARTBEAT_MS, JobRunner } from '#libs/jobs/job-runner.js';
import type { Reaction } from '#libs/jobs/reaction.js';
import { Database } from '../boot/database.js';
import { EVENT_STORE, LOG } from './tokens.js';

const FOLLOW_EVERY_MS = 100;
const SETTLE_PATIENCE_MS = 60_000;

/** `thorough`: the sandbox's clock has jumped, and its caller waits until nothing is left to do. */
export type Chore = (run: { thorough: boolean; stopping: () => boolean }) => Promise<unknown>;

/** All work that no request waits for. Features register theirs, and it starts once the service listens. */
@Injectable()
export class Background implements OnApplicationShutdown {
  readonly jobs: JobRunner;
  private readonly routines = new Map<string, Routine>();
  private readonly subscriptions: Subscription[] = [];
  private readonly chores: Chore[] = [];
  private stopped = false;

  constructor(
    database: Database,
    @Inject(EVENT_STORE) store: EventStore,
    private readonly loop: CommitLoop,
    @Inject(LOG) private readonly log: Logger,
  ) {
    this.jobs = new JobRunner(database.jobs, (err, reaction) => log.warn({ err, reaction }, 'A job failed'));
    this.follow('reactions', store, this.jobs.subscriber());
    this.repeat('job heartbeat', HEARTBEAT_MS, () => this.jobs.heartbeat());
  }

  react<Payload>(reaction: Reaction<Payload>) {
    this.jobs.add(reaction);
  }

  follow(name: string, store: EventStore, subscriber: Subscriber) {
    const subscription = new Subscription(store, subscriber, {
      everyMs: FOLLOW_EVERY_MS,
      onError: this.reporter(name),
    });
    this.subscriptions.push(subscription);
    this.routines.set(name, subscription.routine);
    return subscription;
  }

  repeat(name: string, everyMs: number, chore: Chore) {
    this.chores.push(chore);
    const work = () => chore({ thorough: false, stopping: () => this.stopped });
    this.routines.set(name, new Routine(work, { everyMs, onError: this.reporter(name) }));
  }

  /** The names of those whose last run failed. */
  get failing() {
    return [...this.routines].filter(([, { failure }]) => failure).map(([name]) => name);
  }

  async start() {
    await this.jobs.start();
    for (const routine of this.routines.values()) routine.start();
  }

  async onApplicationShutdown() {
    this.stopped = true;
    await Promise.all([...this.routines.values()].map((routine) => routine.stop()));
    await this.jobs.stop();
  }

  /** Does all that is due, and all that follows from that, until a round writes nothing. */
  async settle(skippedSeconds = 0) {
    const giveUpAt = Date.now() + SETTLE_PATIENCE_MS;
    const catchUp = () =>
      Promise.all(this.subscriptions.map((each) => each.reach(this.loop.position, SETTLE_PATIENCE_MS)));
    await this.jobs.skipAhead(skippedSeconds);
    for (let seen; seen !== this.loop.position && Date.now() < giveUpAt;) {
      seen = this.loop.position;
      for (const chore of this.chores) {
        await catchUp();
        await chore({ thorough: true, stopping: () => this.stopped }).catch(this.reporter('settling'));
      }
      await catchUp();
      while (Date.now() < giveUpAt && (await this.jobs.status()).some(({ busy }) => busy))
        await setTimeout(10);
    }
  }

  private reporter(routine: string) {
    return (err: unknown) =>
      this.log.error({ err, routine }, 'Background work failed, and will be tried again');
  }
}
