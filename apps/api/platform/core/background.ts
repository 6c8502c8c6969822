import { setTimeout } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { Routine } from '#libs/database/routine.js';
import type { EventStore, Position } from '#libs/event-store/event-store.js';
import {
  CheckpointWatch,
  type Follower,
  type Subscriber,
  Subscription,
} from '#libs/event-store/subscription.js';
import { HEARTBEAT_MS, JobRunner } from '#libs/jobs/job-runner.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import type { Reaction } from '#libs/jobs/reaction.js';
import { whileRebuilding } from '#projections/projector/usable-tables.js';
import { CONFIG, type Config } from '../installation/config.js';
import { Database } from '../installation/database.js';
import { GuardedSubscriber } from './guarded-subscriber.js';
import { Meters } from './meters.js';
import { EVENT_STORE, LOG } from './tokens.js';

/**
 * How often each role looks for new events. Where one node does everything, a waiting read wakes the projector, so
 * it can look seldom. A separate worker cannot be woken that way, so it looks often. An API node only watches the
 * workers' checkpoint, and looks sooner when a read is waiting.
 */
const FOLLOW_EVERY_MS = { all: 200, worker: 20, api: 1_000 };
const SETTLE_PATIENCE_MS = 60_000;

/** `thorough`: the sandbox's clock has jumped, and its caller waits until nothing is left to do. */
export type PeriodicTask = (run: { thorough: boolean; stopping: () => boolean }) => Promise<unknown>;

/**
 * All work that no request waits for. Features register theirs, and it starts once the service listens.
 * Any number of nodes may do it at once, so there is no leader to elect. An API node leaves it to the others.
 */
@Injectable()
export class Background implements OnApplicationShutdown {
  readonly jobs: JobRunner;
  /** How far each follower has got, on whichever node. */
  readonly checkpoints = new Map<string, () => Promise<Position>>();
  private readonly routines = new Map<string, Routine>();
  private readonly followers: Follower[] = [];
  private readonly guards = new Map<string, GuardedSubscriber>();
  private readonly tasks: PeriodicTask[] = [];
  private stopped = false;

  constructor(
    database: Database,
    meters: Meters,
    @Inject(CONFIG) private readonly config: Config,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
  ) {
    this.jobs = new JobRunner(database.jobs, (err, reaction) => {
      meters.jobFailures.inc({ reaction });
      log.warn({ err, reaction }, 'A job failed');
    });
    this.follow('reactions', this.jobs.subscriber(), () => reactionsCheckpoint(database.jobs));
    this.repeat('job heartbeat', HEARTBEAT_MS, () => this.jobs.heartbeat());
  }

  react<Payload>(reaction: Reaction<Payload>) {
    this.jobs.add(reaction);
  }

  follow(name: string, subscriber: Subscriber, checkpoint: () => Promise<Position>): Follower {
    const pace = { everyMs: FOLLOW_EVERY_MS[this.config.role], onError: this.reporter(name) };
    const guard = new GuardedSubscriber(subscriber, this.store);
    const follower = this.works
      ? new Subscription(this.store, guard, pace)
      : new CheckpointWatch(checkpoint, pace);
    this.followers.push(follower);
    this.guards.set(name, guard);
    this.checkpoints.set(name, checkpoint);
    this.routines.set(name, follower.routine);
    return follower;
  }

  /** A task that needs a read model while that is being rebuilt has not failed: its next run makes up for it. */
  repeat(name: string, everyMs: number, work: PeriodicTask) {
    const task: PeriodicTask = (run) => work(run).catch(whileRebuilding(() => {}));
    this.tasks.push(task);
    if (this.works)
      this.onEveryNode(name, everyMs, () => task({ thorough: false, stopping: () => this.stopped }));
  }

  /** For work that keeps up something in the node itself, whatever its role. */
  onEveryNode(name: string, everyMs: number, work: () => Promise<unknown>) {
    this.routines.set(name, new Routine(work, { everyMs, onError: this.reporter(name) }));
  }

  /** Runs every routine now, whatever its interval. */
  hurry() {
    for (const routine of this.routines.values()) routine.hurry();
  }

  /** The names of those whose last run failed. */
  get failing() {
    return [...this.routines].filter(([, { failure }]) => failure).map(([name]) => name);
  }

  /** The followers that an event has stopped on this node. */
  get stuck() {
    return [...this.guards].flatMap(([follower, { stuckAt }]) => (stuckAt ? { follower, ...stuckAt } : []));
  }

  async start() {
    if (this.works) await this.jobs.start();
    for (const routine of this.routines.values()) routine.start();
  }

  async onApplicationShutdown() {
    this.stopped = true;
    await Promise.all([...this.routines.values()].map((routine) => routine.stop()));
    await this.jobs.stop();
  }

  /** Does all that is due, and all that follows from that, until no node writes anything in a round. */
  async settle(skippedSeconds = 0) {
    const giveUpAt = Date.now() + SETTLE_PATIENCE_MS;
    const catchUp = async () => {
      const head = await this.store.head();
      await Promise.all(this.followers.map((each) => each.reach(head, SETTLE_PATIENCE_MS)));
    };
    await this.jobs.skipAhead(skippedSeconds);
    for (let seen, head; seen !== (head = await this.store.head()) && Date.now() < giveUpAt; seen = head) {
      for (const task of this.tasks) {
        await catchUp();
        await task({ thorough: true, stopping: () => this.stopped }).catch(this.reporter('settling'));
      }
      await catchUp();
      while (Date.now() < giveUpAt && (await this.jobs.status()).some(({ busy }) => busy))
        await setTimeout(10);
    }
  }

  private get works() {
    return this.config.role !== 'api';
  }

  private reporter(routine: string) {
    return (err: unknown) =>
      this.log.error({ err, routine }, 'Background work failed, and will be tried again');
  }
}
