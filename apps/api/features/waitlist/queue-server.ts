import { Injectable } from '@nestjs/common';
import pMap from 'p-map';
import { streamId } from '#libs/domain/decision-context.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { serveQueue } from '#libs/domain/queueing/serve.js';
import { Resource } from '#libs/domain/resource/resource.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { newId } from '../../platform/core/ids.js';

/** Everything else on a resource can make room, or change who is first. */
const ONLY_TAKES = new Set(['HoldPlaced', 'HoldExtended', 'HoldConfirmed']);

const FULL_ROUND_MS = 60_000;

/** Makes the waitlist's offers. A delay is harmless, because a new hold cannot take what someone in line is due. */
@Injectable()
export class QueueServer {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    clock: Clock,
    background: Background,
  ) {
    background.react<{ resourceId: string }>({
      name: 'serve-queue',
      concurrency: 2,
      jobsFor: async (events) =>
        (await this.queuesTouchedBy(events)).map((key) => ({ key, payload: { resourceId: key } })),
      run: ({ resourceId }) => this.serve(resourceId),
    });
    background.repeat('waitlist deadlines', 1_000, () => this.serveAll(clock.now()));
    // An entry can also come to fit with no event at all, as when sales open.
    background.repeat('waitlist round', FULL_ROUND_MS, () => this.serveAll());
  }

  private serve(resourceId: string) {
    return this.runner.commitAs('system:waitlist', (context) => serveQueue(context, [resourceId], newId));
  }

  private async serveAll(dueBy?: number) {
    const resourceIds = await this.finder.resourcesWithEntries(dueBy);
    // One queue that fails must not keep the round from the others.
    await pMap(resourceIds, (id) => this.serve(id), { concurrency: 10, stopOnError: false });
  }

  private async queuesTouchedBy(events: StoredEvent[]) {
    const freeing = events.filter(({ type }) => !ONLY_TAKES.has(type));
    const resourceIds = freeing.flatMap(({ stream }) => streamId(Resource, stream) ?? []);
    const offeringIds = [...byStream(Offering, freeing).keys()];
    if (!resourceIds.length && !offeringIds.length) return [];
    return this.runner.read((context) => {
      const drawnOn = offeringIds.flatMap((id) => context.read(Offering, id)?.resourceIds ?? []);
      return [...new Set([...resourceIds, ...drawnOn])].filter(
        (id) => context.read(Resource, id).queue.length,
      );
    });
  }
}
