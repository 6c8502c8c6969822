import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { typedQueries } from '#libs/database/pool.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import { type EventStore, latest, LOG_START } from '#libs/event-store/event-store.js';
import type { Follower } from '#libs/event-store/subscription.js';
import { READ_SCHEMA, readCheckpoint, TakenOver } from '#projections/projector/checkpoint.js';
import { namesOf } from '#projections/projector/models.js';
import { projector } from '#projections/projector/projector.js';
import { type Choice, firstRound, nextRound, Rebuild } from '#projections/projector/rebuild.js';
import { UsableTables } from '#projections/projector/usable-tables.js';
import type { ReadDb, Tables } from '#projections/tables.js';
import { Database } from '../installation/database.js';
import { Background } from './background.js';
import type { RequestContext } from './request-context.js';
import { EVENT_STORE, LOG } from './tokens.js';

const PATIENCE_MS = 3_000;
const SHORT_PATIENCE_MS = 500;

const CHECK_EVERY_MS = 500;
/** How long a start may be put off, so that the catalogue is there for the first request. */
const HEAD_START_MS = 3_000;
const SHORT_LOG_EVENTS = 2_000;
const RETRY_STEP_MS = 50;

@Injectable()
export class ReadModels implements OnModuleInit {
  private readonly subscription: Follower;
  private readonly db: ReadDb;
  private readonly tables = new UsableTables();
  private readonly rebuild: Rebuild;
  private isTakenOver = false;

  constructor(
    private readonly database: Database,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    @Inject(LOG) private readonly log: Logger,
    private readonly loop: CommitLoop,
    private readonly background: Background,
  ) {
    this.db = typedQueries<Tables>(database.reads).withSchema(READ_SCHEMA).withPlugin(this.tables.plugin);
    this.rebuild = new Rebuild(database.jobs, store);
    this.subscription = background.follow('projections', projector(database.jobs), () => this.check());
    background.onEveryNode('read model check', CHECK_EVERY_MS, () => this.check());
    background.repeat('rebuild', CHECK_EVERY_MS, ({ thorough, stopping }) =>
      this.rebuildOutdated(nextRound, { waits: thorough, stopping }),
    );
  }

  /** Before the node listens it builds what takes only a moment: the first round, or everything if the log is short. */
  async onModuleInit() {
    await this.check();
    if (!this.rebuilding.length) return;
    this.log.info({ models: this.rebuilding }, 'Rebuilding read models');
    const isShort = (await this.store.readLog(LOG_START, SHORT_LOG_EVENTS)).length < SHORT_LOG_EVENTS / 2;
    const listenAt = Date.now() + (isShort ? 10 : 1) * HEAD_START_MS;
    const stopping = () => Date.now() > listenAt;
    // A failure is no reason not to sell. The background work meets it again, and reports it.
    await this.rebuildOutdated(isShort ? nextRound : firstRound, { waits: true, stopping }).catch(() => {});
  }

  /** The names of the models that cannot be read yet. A query that needs one throws `BeingRebuilt`. */
  get rebuilding() {
    return namesOf(this.tables.outdated);
  }

  /** The read models, once they hold every write that this node has acknowledged, or the caller names. */
  async current({ minPosition = '0' }: Pick<RequestContext, 'minPosition'> = {}): Promise<ReadDb> {
    if (this.isTakenOver) throw new TakenOver();
    await this.subscription.reach(latest(this.loop.position, minPosition), PATIENCE_MS);
    return this.db;
  }

  /** The read models, once they hold every write of every node. */
  async upToDate(): Promise<ReadDb> {
    return this.current({ minPosition: await this.store.head() });
  }

  /** As `current`, but as they are if they do not catch up at once: for what must answer when they are stuck. */
  async freshIfQuick(): Promise<ReadDb> {
    await this.subscription.reach(this.loop.position, SHORT_PATIENCE_MS).catch(() => {});
    return this.db;
  }

  /** The read models as they are, for background work that will look again soon. */
  get lagging(): ReadDb {
    return this.db;
  }

  /** Learns what any node has done to the read models, and returns their position. */
  private async check() {
    const { position, outdated } = await readCheckpoint(this.database.jobs).catch((error: unknown) => {
      if (error instanceof TakenOver) this.isTakenOver = true;
      throw error;
    });
    // Work that has been waiting for a model need not wait for its next turn too.
    if (outdated.length < this.tables.outdated.length) this.background.hurry();
    [this.tables.outdated, this.isTakenOver] = [outdated, false];
    return position;
  }

  /** If another node is at it, this one leaves it to that, unless it `waits`. */
  private async rebuildOutdated(
    choose: Choice,
    { waits, stopping }: { waits: boolean; stopping: () => boolean },
  ) {
    while (this.rebuilding.length && !stopping()) {
      const step = await this.rebuild.step(choose);
      if (step === 'advanced') continue;
      await this.check();
      if (step === 'swapped') this.log.info({ left: this.rebuilding }, 'Rebuilt read models are in use');
      else if (step === 'elsewhere' && waits) await sleep(RETRY_STEP_MS);
      else return;
    }
  }
}
