import { createHmac } from 'node:crypto';
import { Inject } from '@nestjs/common';
import {
  feedOf,
  issueFeed,
  liveFeed,
  revokeFeed,
  scopeOfFeed,
} from '#libs/domain/integration/calendar-feed.js';
import { isoOrNull } from '#libs/domain/time.js';
import { findResource } from '#projections/catalogue/queries.js';
import { hashOf } from '../../platform/auth/key-format.js';
import { Address } from '../../platform/core/address.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import type { FeedView, IssuedFeed } from './feeds.schemas.js';
import { resourceCalendar } from './resource-calendar.js';

const feedView = (feed?: { issuedAt: number } | null): FeedView => ({
  active: Boolean(feed),
  issuedAt: isoOrNull(feed?.issuedAt),
});

@Command()
export class IssueFeed {
  constructor(
    private readonly runner: CommandRunner,
    private readonly address: Address,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  /** As with an API key, the token comes from a seed that a repeat brings again, so its receipt holds no secret. */
  async execute({
    request,
    resourceId,
    seed,
  }: WithRequest<{ resourceId: string; seed: string }>): Promise<IssuedFeed> {
    const tokenFor = (salt: string) => createHmac('sha256', seed).update(salt).digest('base64url');
    const { salt, view } = await this.runner.commit(request, (context) => {
      const salt = newId();
      return { salt, view: feedView(issueFeed(context, request.caller, resourceId, hashOf(tokenFor(salt)))) };
    });
    const origin = this.config.PUBLIC_URL ?? (await this.address.origin);
    return { ...view, url: `${origin}/v1/calendars/${resourceId}/${tokenFor(salt)}/bookings.ics` };
  }
}

@Command()
export class RevokeFeed {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, resourceId }: WithRequest<{ resourceId: string }>): Promise<FeedView> {
    await this.runner.commit(request, (context) => revokeFeed(context, request.caller, resourceId));
    return feedView();
  }
}

@Query()
export class GetFeed {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, resourceId }: WithRequest<{ resourceId: string }>): Promise<FeedView> {
    return feedView(await this.runner.read((context) => feedOf(context, request.caller, resourceId)));
  }
}

@Query()
export class GetResourceCalendar {
  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({
    resourceId,
    token,
  }: {
    resourceId: string;
    token: string;
  }): Promise<AsyncIterable<string> | undefined> {
    const db = await this.readModels.upToDate();
    // The read model goes first, so that guessed ids take up no room in the commit loop.
    const resource = await findResource(db, { id: resourceId });
    const feed = resource && (await this.runner.read((context) => liveFeed(context, resourceId)));
    return feed?.hash === hashOf(token)
      ? resourceCalendar(db, resourceId, scopeOfFeed(feed), this.clock.now())
      : undefined;
  }
}
