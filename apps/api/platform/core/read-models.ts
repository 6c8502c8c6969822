import { Inject, Injectable } from '@nestjs/common';
import { typedQueries } from '#libs/database/pool.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import { type EventStore, latest } from '#libs/event-store/event-store.js';
import type { Follower } from '#libs/event-store/subscription.js';
import { checkpointOf, projector, READ_SCHEMA } from '#projections/projector/projector.js';
import type { ReadDb, Tables } from '#projections/tables.js';
import { Database } from '../installation/database.js';
import { Background } from './background.js';
import type { RequestContext } from './request-context.js';
import { EVENT_STORE } from './tokens.js';

const PATIENCE_MS = 3_000;
const SHORT_PATIENCE_MS = 500;

@Injectable()
export class ReadModels {
  private readonly subscription: Follower;
  private readonly db: ReadDb;

  constructor(
    database: Database,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly loop: CommitLoop,
    background: Background,
  ) {
    this.db = typedQueries<Tables>(database.reads).withSchema(READ_SCHEMA);
    this.subscription = background.follow('projections', projector(database.jobs), () =>
      checkpointOf(database.jobs),
    );
  }

  /** The read models, once they hold every write that this node has acknowledged, or the caller names. */
  async current({ minPosition = '0' }: Pick<RequestContext, 'minPosition'> = {}): Promise<ReadDb> {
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
}
