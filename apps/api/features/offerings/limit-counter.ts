import { Injectable } from '@nestjs/common';
import { type LimitScope, limitScopeOf } from '#libs/domain/offering/limit.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { countInLimit, isUncounted } from '#libs/domain/selling/customer-limit.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';

/** A customer limit also counts the bookings that were made before it was set. */
@Injectable()
export class LimitCounter {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly clock: Clock,
    background: Background,
  ) {
    // A request does this itself, before it sets a limit. The reaction covers one that raced with the removal of a limit.
    background.react<{ offeringId: string; scope?: LimitScope }>({
      name: 'count-in-limit',
      concurrency: 1,
      jobsFor: (events) =>
        [...byStream(Offering, events)].flatMap(([offeringId, own]) => {
          const { version, data } = own.at(-1)!;
          const scope = version > 1 && limitScopeOf(data.definition);
          return scope ? { key: `${offeringId}.${scope}`, payload: { offeringId, scope } } : [];
        }),
      run: ({ offeringId, scope = 'total' }) => this.countOlderBookings(offeringId, scope),
    });
  }

  async countOlderBookings(offeringId: string, scope: LimitScope) {
    const now = this.clock.now();
    for await (const page of this.finder.activeBookings(offeringId, now)) {
      const uncounted = page.filter((booking) => isUncounted(booking, scope, now));
      await Promise.all(
        uncounted.map(({ id }) =>
          this.runner.commitAs('system:limit', (context) => countInLimit(context, id, scope)),
        ),
      );
    }
  }
}
