import { createHmac } from 'node:crypto';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { feedOf, issueFeed, liveFeed, revokeFeed } from '#libs/domain/integration/calendar-feed.js';
import { isoOrNull } from '#libs/domain/time.js';
import { findResource } from '#projections/catalogue/queries.js';
import { hashOf } from '../access/key-format.js';
import { CONFIG, type Config } from '../boot/config.js';
import { Address } from '../core/address.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { ReadModels } from '../core/read-models.js';
import type { FeedView, IssuedFeed } from './feeds.schemas.js';
import { resourceCalendar } from './resource-calendar.js';

const feedView = (feed?: { issuedAt: number } | null): FeedView => ({
  active: Boolean(feed),
  issuedAt: isoOrNull(feed?.issuedAt),
});

export class IssueFeed extends Command<IssuedFeed> {
  constructor(
    readonly call: Call,
    readonly resourceId: string,
    readonly seed: string,
  ) {
    super();
  }
}

@CommandHandler(IssueFeed)
export class IssueFeedHandler {
  constructor(
    private readonly decider: Decider,
    private readonly address: Address,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  /** As with an API key, the token comes from a seed that a repeat brings again, so its receipt holds no secret. */
  async execute({ call, resourceId, seed }: IssueFeed) {
    const tokenFor = (salt: string) => createHmac('sha256', seed).update(salt).digest('base64url');
    const { salt, view } = await this.decider.commit(call, (ledger) => {
      const salt = newId();
      return { salt, view: feedView(issueFeed(ledger, call.caller, resourceId, hashOf(tokenFor(salt)))) };
    });
    const origin = this.config.PUBLIC_URL ?? (await this.address.origin);
    return { ...view, url: `${origin}/v1/calendars/${resourceId}/${tokenFor(salt)}/bookings.ics` };
  }
}

export class RevokeFeed extends Command<FeedView> {
  constructor(
    readonly call: Call,
    readonly resourceId: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeFeed)
export class RevokeFeedHandler {
  constructor(private readonly decider: Decider) {}

  async execute({ call, resourceId }: RevokeFeed) {
    await this.decider.commit(call, (ledger) => revokeFeed(ledger, call.caller, resourceId));
    return feedView();
  }
}

export class GetFeed extends Query<FeedView> {
  constructor(
    readonly call: Call,
    readonly resourceId: string,
  ) {
    super();
  }
}

@QueryHandler(GetFeed)
export class GetFeedHandler {
  constructor(private readonly decider: Decider) {}

  async execute({ call, resourceId }: GetFeed) {
    return feedView(await this.decider.read((ledger) => feedOf(ledger, call.caller, resourceId)));
  }
}

export class GetResourceCalendar extends Query<AsyncIterable<string> | undefined> {
  constructor(
    readonly resourceId: string,
    readonly token: string,
  ) {
    super();
  }
}

@QueryHandler(GetResourceCalendar)
export class GetResourceCalendarHandler {
  constructor(
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({ resourceId, token }: GetResourceCalendar) {
    const db = await this.readModels.upToDate();
    // The read model goes first, so that guessed ids take up no room in the commit loop.
    const resource = await findResource(db, { id: resourceId });
    const feed = resource && (await this.decider.read((ledger) => liveFeed(ledger, resourceId)));
    return feed?.hash === hashOf(token)
      ? resourceCalendar(db, resourceId, feed.ownerId, this.clock.now())
      : undefined;
  }
}
